#include "config.h"

#include "formats/curling/web/web-words.h"

#include <glib/gi18n.h>

/* None has a number that needs a plural, so the page's script needs no grammar. */
static const char *const words[][2] = {
    /* Translators: the code of your language as web pages give it, such as "es" or "zh-CN". */
    { "language", N_("en") },
    { "still", N_("The stones don’t move here, because scripts can’t run. To play, open this file "
                  "in a web browser, with JavaScript on.") },
    { "forgetful",
      N_("This browser won’t store your results, so they last until the page is closed.") },
    { "made-with", N_("Made with Cornerstone, which opens this page as a collection.") },
    { "how-to-play", N_("How to Play") },
    { "rule-throw", N_("Throw the stone up, down, left or right. It slides until it meets a block, "
                       "stops on the cell before, and the block breaks.") },
    { "rule-edge", N_("A stone that leaves the rink is lost. And it can’t be thrown at a block "
                      "that it touches.") },
    { "rule-goal", N_("The stone stops as soon as it reaches the rings. Get it there within the "
                      "throw limit, in as few throws as you can.") },
    /* Translators: keep {1} and {2}, which stand for numbers of puzzles. */
    { "tally", N_("Solved: {1} of {2}") },
    { "perfect", N_("★ Perfect") },
    { "solved", N_("✓ Solved") },
    { "begun", N_("In progress") },
    /* Translators: keep {1}, which stands for a puzzle's name. */
    { "play", N_("Play: {1}") },
    /* Translators: keep {1}, which stands for a puzzle's name. */
    { "resume", N_("Continue: {1}") },
    { "understood", N_("Got It") },
    { "all-puzzles", N_("All Puzzles") },
    { "previous", N_("Previous Puzzle") },
    { "next", N_("Next Puzzle") },
    { "throws", N_("Throws") },
    { "best-possible", N_("Best possible") },
    { "limit", N_("Limit") },
    { "your-best", N_("Your best") },
    { "throw-up", N_("Throw upwards") },
    { "throw-down", N_("Throw downwards") },
    { "throw-left", N_("Throw to the left") },
    { "throw-right", N_("Throw to the right") },
    { "undo", N_("Undo") },
    { "restart", N_("Restart") },
    { "hint", N_("Hint") },
    { "solution", N_("Solution") },
    { "go-back", N_("Go Back") },
    { "board", N_("Board") },
    { "ice", N_("Ice") },
    { "block", N_("Block") },
    { "stone", N_("Stone") },
    { "goal", N_("Goal") },
    /* Translators: keep {1}, which is "Stone" or "Goal", and the numbers {2} and {3}. */
    { "place", N_("{1}: row {2}, column {3}.") },
    { "begin", N_("Swipe, tap beside the stone, or use the arrows.") },
    { "is-draft", N_("This is a draft: it lacks its start or its goal, so it can’t be played.") },
    { "unsolved", N_("No solution was found within the limit.") },
    { "blocked", N_("A block touches the stone on that side, so there is no room to slide.") },
    { "lost", N_("The stone slid off the ice.") },
    { "spent", N_("No throws are left.") },
    { "won", N_("Solved!") },
    { "won-perfectly", N_("★ Perfect! No solution is shorter.") },
    { "won-slowly", N_("Solved. There is a shorter way!") },
    { "won-with-help", N_("Solved, with help.") },
    { "won-for-today", N_("Solved, with help. Try for the star tomorrow.") },
    { "unkept", N_("This browser won’t store it.") },
    { "hint-up", N_("Next throw: up") },
    { "hint-down", N_("Next throw: down") },
    { "hint-left", N_("Next throw: left") },
    { "hint-right", N_("Next throw: right") },
    /* Translators: keep {1}, which stands for a number. */
    { "astray", N_("The solution goes another way at throw {1}.") },
};

const char *cs_web_word(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        if (g_str_equal(words[i][0], name))
            return _(words[i][1]);
    }
    return NULL;
}
