#include "config.h"

#include "cli/check/causes.h"

#include <glib/gi18n.h>

static const struct {
    const char *name;
    const char *sentence;
} causes[] = {
    [CS_CAUSE_CONSTANT] = { "constant", N_("It prints the same answer whatever the board.") },
    [CS_CAUSE_FAILURE_VALUE] = { "failure-value",
                                 N_("It doesn’t print -1 when there is no solution.") },
    [CS_CAUSE_MISCOUNT] = { "miscount", N_("Its count of throws is off by one. The throw that "
                                           "reaches the goal counts once.") },
    [CS_CAUSE_LIMIT] = { "limit", N_("It ignores the limit of 10 throws.") },
    [CS_CAUSE_SIDES_EXCHANGED] = { "sides-exchanged",
                                   N_("It mixes up the width and the height, in a bound or in "
                                      "reading them. The width comes first in the input.") },
    [CS_CAUSE_START_EXCHANGED] = { "start-exchanged",
                                   N_("It exchanges the start’s row and column.") },
    [CS_CAUSE_TOO_SMALL] = { "too-small",
                             N_("An array or a bound is too small for a board of 20 × 20.") },
    [CS_CAUSE_SHORT_SLIDE] = { "short-slide", N_("It cuts long slides short. The stone can cross "
                                                 "the whole board.") },
    [CS_CAUSE_EDGE_AS_WALL] = { "edge-as-wall", N_("It treats the edge as a wall. A stone that "
                                                   "leaves the board is lost.") },
    [CS_CAUSE_EDGE_WRAPS] = { "edge-wraps", N_("A stone that leaves the board comes back at the "
                                               "other side. Check the bounds.") },
    [CS_CAUSE_EDGE_MISSED] = { "edge-missed", N_("A bounds check is off by one, so it misses cells "
                                                 "at the edge of the board.") },
    [CS_CAUSE_BREAKS_TOUCHING] = { "breaks-touching", N_("It throws at a block that touches the "
                                                         "stone, which isn’t allowed.") },
    [CS_CAUSE_BLOCK_STAYS] = { "block-stays", N_("A block that is hit doesn’t vanish.") },
    [CS_CAUSE_BLOCK_RETURNS] = { "block-returns", N_("A broken block comes back too soon. It stays "
                                                     "broken for the rest of that path.") },
    [CS_CAUSE_RUBBLE] = { "rubble", N_("It doesn’t treat a broken block’s cell as ordinary ice.") },
    [CS_CAUSE_STOPS_ON_BLOCK] = { "stops-on-block", N_("The stone stops on the block’s cell. It "
                                                       "should stop on the cell before.") },
    [CS_CAUSE_OVER_GOAL] = { "over-goal",
                             N_("The stone slides over the goal. The goal should stop it.") },
    [CS_CAUSE_NEAR_GOAL_MISSED] = { "near-goal-missed",
                                    N_("It misses a goal that is right beside the stone. Only a "
                                       "block forbids a throw.") },
    [CS_CAUSE_THROUGH_BLOCKS] = { "through-blocks", N_("The stone slides on through blocks. The "
                                                       "first block should end the slide.") },
    [CS_CAUSE_START_AS_OBSTACLE] = { "start-as-obstacle", N_("It treats the start as an obstacle. "
                                                             "The start is ordinary ice.") },
    [CS_CAUSE_MISSING_DIRECTION] = { "missing-direction",
                                     N_("It doesn’t try all four directions.") },
    [CS_CAUSE_NEVER_BACK] = { "never-back", N_("It never throws back the way that it came, which "
                                               "can be needed.") },
    [CS_CAUSE_NEVER_AGAIN] = { "never-again", N_("It never throws the same way twice running, "
                                                 "which can be needed.") },
    [CS_CAUSE_BLOCK_NOT_RESTORED] = { "block-not-restored", N_("It doesn’t always restore a broken "
                                                               "block when it backtracks.") },
    [CS_CAUSE_WRONG_CELL_RESTORED] = { "wrong-cell-restored", N_("When it backtracks, it puts the "
                                                                 "block back on the wrong cell.") },
    [CS_CAUSE_COUNTER_NOT_RESTORED] = { "counter-not-restored",
                                        N_("Its count of throws isn’t always stepped back when it "
                                           "backtracks.") },
    [CS_CAUSE_POSITION_NOT_RESTORED] = { "position-not-restored",
                                         N_("It doesn’t put the stone back before it tries the "
                                            "next direction.") },
    [CS_CAUSE_SHARED_COORDINATES] = { "shared-coordinates",
                                      N_("Its calls share their coordinates, so a deeper call "
                                         "changes where the block is put back. Make them local "
                                         "variables.") },
    [CS_CAUSE_GIVES_UP] = { "gives-up",
                            N_("One direction makes it lose the others. Look for a return or a "
                               "break that should be a continue, a loop variable that calls share, "
                               "or a result that is overwritten.") },
    [CS_CAUSE_NOT_SHORTEST] = { "not-shortest", N_("It doesn’t keep the shortest solution, but "
                                                   "another, such as the first or the last. "
                                                   "Compare each result with the best so far.") },
    [CS_CAUSE_PRUNES_EARLY] = { "prunes-early", N_("It prunes one throw too early, and misses a "
                                                   "solution that is shorter by one.") },
    [CS_CAUSE_VISITED] = { "visited", N_("It skips cells that it has visited. The same cell with "
                                         "other blocks broken is another position.") },
    [CS_CAUSE_VISITED_BOARD] = { "visited-board",
                                 N_("It skips boards that it has seen. The same blocks with the "
                                    "stone elsewhere are another position.") },
    [CS_CAUSE_SHARED_BOARD] = { "shared-board", N_("The positions in its queue share one board. "
                                                   "Each needs its own broken blocks.") },
    [CS_CAUSE_SMALL_QUEUE] = { "small-queue", N_("It runs out of room when a board has many "
                                                 "positions. Is its queue too small?") },
    [CS_CAUSE_BEST_KEPT] = { "best-kept", N_("It doesn’t reset its best answer between boards.") },
    [CS_CAUSE_OLD_CELLS] = { "old-cells", N_("It looks past the edge, at cells left over from an "
                                             "earlier board. Check the bounds before the cell.") },
    [CS_CAUSE_LEFTOVERS] = { "leftovers", N_("Something is left over from the board before. Reset "
                                             "everything for each board.") },
    [CS_CAUSE_INPUT_UNREAD] = { "input-unread",
                                N_("It reads nothing from standard input. Look for a leftover "
                                   "freopen, or a file that it opens instead.") },
    [CS_CAUSE_NO_OUTPUT] = { "no-output",
                             N_("It writes nothing to standard output. Look for a leftover "
                                "freopen, or a buffer that is never flushed.") },
    [CS_CAUSE_ONE_BOARD] = { "one-board", N_("It answers only one board. It should answer each, "
                                             "until the line “0 0”.") },
    [CS_CAUSE_END_OF_INPUT] = { "end-of-input", N_("It goes on after the last board. It should "
                                                   "stop at the “0 0” that ends the input.") },
    [CS_CAUSE_EXTRA_OUTPUT] = { "extra-output",
                                N_("It prints other lines beside the answers. Remove debugging "
                                   "output, or send it to standard error.") },
    [CS_CAUSE_BYTE_ORDER_MARK] = { "byte-order-mark",
                                   N_("Its output begins with a byte order mark, which can’t be "
                                      "seen. Write plain ASCII, or UTF-8 without the mark.") },
};

const char *cs_cause_get_name(CsCause cause)
{
    return causes[cause.kind].name;
}

char *cs_cause_describe(CsCause cause)
{
    if (cause.limit == 0)
        return cause.kind != CS_CAUSE_UNKNOWN ? g_strdup(_(causes[cause.kind].sentence)) : NULL;
    return g_strdup_printf(ngettext("It acts as if the limit were %d throw. The limit is 10.",
                                    "It acts as if the limit were %d throws. The limit is 10.",
                                    cause.limit),
                           cause.limit);
}
