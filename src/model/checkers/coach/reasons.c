#include "config.h"

#include "model/checkers/coach/reasons.h"

#include "engine/checkers/rules/notation.h"
#include "model/checkers/words.h"

#include <glib/gi18n.h>

static CsCheckersMove first_move(const CsCheckersReason *reason, CsCheckersBranch branch)
{
    return reason->lines[branch].moves[0];
}

/* The number that a move of a line would have in the game. */
static int number_of(const CsCheckersReason *reason, int index)
{
    return (reason->position.ply + index) / 2 + 1;
}

static bool is_own_turn(const CsCheckersReason *reason)
{
    return reason->moment % 2 == 0;
}

/* The format takes the square of the reason's first piece, and a number. */
static char *with_piece(const char *format, const CsCheckersReason *reason, int number)
{
    return g_strdup_printf(format, cs_checkers_square_text(cs_checkers_first(reason->pieces)).text,
                           number);
}

/* The format takes the two ends of the reason's path, and a number. */
static char *with_chain(const char *format, const CsCheckersReason *reason, int number)
{
    const CsCheckersPath *path = &reason->path;

    return g_strdup_printf(format, cs_checkers_square_text(path->squares[0]).text,
                           cs_checkers_square_text(path->squares[path->count - 1]).text, number);
}

/* Takes a rectangle of whole rows, or else of whole columns. NULL if it is empty. */
static char *name_lines(CsCheckersSquares squares, bool rows)
{
    if (squares == 0)
        return NULL;

    CsCheckersSquareText top_left = cs_checkers_square_text(cs_checkers_first(squares));
    CsCheckersSquareText bottom_right = cs_checkers_square_text(
        CS_CHECKERS_SQUARES - 1 - cs_checkers_first(cs_checkers_turned(squares)));
    char low = (char)(rows ? bottom_right.text[1] : top_left.text[0]);
    char high = (char)(rows ? top_left.text[1] : bottom_right.text[0]);

    /* Translators: these four name what a move overfills. Rows are 1 to 8, and columns a to h. */
    if (low == high)
        return g_strdup_printf(rows ? C_("squares", "row %c") : C_("squares", "column %c"), low);
    return g_strdup_printf(rows ? C_("squares", "rows %c–%c") : C_("squares", "columns %c–%c"), low,
                           high);
}

static char *name_region(CsCheckersSquares region)
{
    CsCheckersSquares whole_rows = 0;
    CsCheckersSquares whole_columns = 0;

    for (int i = 0; i < CS_CHECKERS_BOARD_SIDE; i++) {
        CsCheckersSquares row = (CsCheckersSquares)UINT8_MAX << cs_checkers_square(0, i);
        CsCheckersSquares column = CS_CHECKERS_FILE_A << i;

        whole_rows |= (region & row) == row ? row : 0;
        whole_columns |= (region & column) == column ? column : 0;
    }

    g_autofree char *rows = name_lines(whole_rows, true);
    g_autofree char *columns = name_lines(whole_columns, false);
    if (rows == NULL || columns == NULL)
        return g_strdup(rows != NULL ? rows : columns);
    /* Translators: two parts of the board, such as “row 1 and columns g–h”. */
    return g_strdup_printf(C_("squares", "%s and %s"), rows, columns);
}

static char *word_overfilling(const CsCheckersReason *reason)
{
    g_autofree char *region = name_region(reason->region);

    return g_strdup_printf(
        /* Translators: %s is a part of the board, such as “row 1”. */
        ngettext("It overfills %s: you have %d piece there, and your target has room for %d. One "
                 "must come back.",
                 "It overfills %s: you have %d pieces there, and your target has room for %d. One "
                 "must come back.",
                 reason->figure),
        region, reason->figure, reason->other_figure);
}

static char *word_margin(const CsCheckersReason *reason)
{
    CsCheckersMove other = first_move(reason, CS_CHECKERS_WORSE);
    CsCheckersSquareText from = cs_checkers_square_text(other.from);
    CsCheckersSquareText to = cs_checkers_square_text(other.to);
    int number = number_of(reason, reason->moment - 1);

    if (reason->figure == 0)
        /* Translators: two moves are compared. Each %s is a square, such as c6. */
        return g_strdup_printf(_("Played on to move %d, it comes out level with %s to %s."), number,
                               from.text, to.text);
    if (reason->figure < 0)
        return g_strdup_printf(
            ngettext("Played on to move %d, it is still %d step behind %s to %s. If it pays, that "
                     "is later.",
                     "Played on to move %d, it is still %d steps behind %s to %s. If it pays, that "
                     "is later.",
                     -reason->figure),
            number, -reason->figure, from.text, to.text);
    return g_strdup_printf(
        ngettext("Played on to move %d, it comes out %d step ahead of %s to %s.",
                 "Played on to move %d, it comes out %d steps ahead of %s to %s.", reason->figure),
        number, reason->figure, from.text, to.text);
}

static char *word_merit(const CsCheckersReason *reason)
{
    int n = reason->figure;
    int other = reason->other_figure;

    switch (reason->claim) {
    case CS_CHECKERS_CLAIM_FINISHES:
        /* Translators: here and in the sentences that follow, “it” is a move that has just been
         * named, and each %s is a square, such as c6. */
        return g_strdup(_("It fills your target."));
    case CS_CHECKERS_CLAIM_STOPS_COPYING:
        return g_strdup(_("It stops copying Black, which would soon lose the game."));
    case CS_CHECKERS_CLAIM_LEAVES_HOME:
        return g_strdup_printf(_("It heads out of your home, which must be empty after move %d."),
                               n);
    case CS_CHECKERS_CLAIM_GAINS_MOST:
        return g_strdup_printf(ngettext("It gains %d step, and no move gains more.",
                                        "It gains %d steps, and no move gains more.", n),
                               n);
    case CS_CHECKERS_CLAIM_GAINS_MORE:
        return g_strdup_printf(
            ngettext("It gains %d step instead of %d.", "It gains %d steps instead of %d.", n), n,
            other);
    case CS_CHECKERS_CLAIM_BUILDS_LADDER:
        return with_chain(ngettext("It prepares the jumps from %s to %s, which gain %d step.",
                                   "It prepares the jumps from %s to %s, which gain %d steps.", n),
                          reason, n);
    case CS_CHECKERS_CLAIM_STOPS_LADDER:
        return with_chain(
            ngettext("It stops your opponent’s jumps from %s to %s, which gain %d step.",
                     "It stops your opponent’s jumps from %s to %s, which gain %d steps.", n),
            reason, n);
    case CS_CHECKERS_CLAIM_BLOCKS:
        return with_piece(
            ngettext("It blocks the piece on %s, whose way round takes %d step back.",
                     "It blocks the piece on %s, whose way round takes %d steps back.", n),
            reason, n);
    case CS_CHECKERS_CLAIM_SHUTS_IN:
        return with_piece(_("It shuts in the piece on %s."), reason, 0);
    case CS_CHECKERS_CLAIM_FACES:
        return with_piece(ngettext("It stands in the way of the piece on %s, and leaves your "
                                   "opponent %d forward step.",
                                   "It stands in the way of the piece on %s, and leaves your "
                                   "opponent %d forward steps.",
                                   n),
                          reason, n);
    case CS_CHECKERS_CLAIM_GOES_ROUND:
        return g_strdup(_("That piece is blocked, and its way round begins with this step back."));
    case CS_CHECKERS_CLAIM_FREES_STEPS:
        return g_strdup_printf(ngettext("It gives you %d forward step to choose from, up from "
                                        "%d. Whoever runs out must give way.",
                                        "It gives you %d forward steps to choose from, up from "
                                        "%d. Whoever runs out must give way.",
                                        n),
                               n, other);
    case CS_CHECKERS_CLAIM_BRINGS_UP:
        return g_strdup_printf(
            ngettext("It brings up a piece from the very back, %d step behind your foremost.",
                     "It brings up a piece from the very back, %d steps behind your foremost.", n),
            n);
    case CS_CHECKERS_CLAIM_RUNS:
        return g_strdup_printf(ngettext("The sides have passed, so just waste nothing: you need %d "
                                        "step, and your opponent %d.",
                                        "The sides have passed, so just waste nothing: you need %d "
                                        "steps, and your opponent %d.",
                                        n),
                               n, other);
    case CS_CHECKERS_CLAIM_LEADS_IN:
        return g_strdup_printf(ngettext("It can fill your target in %d move, this one included.",
                                        "It can fill your target in %d moves, this one included.",
                                        n),
                               n);
    default:
        g_return_val_if_reached(NULL);
    }
}

static char *word_fault(const CsCheckersReason *reason)
{
    int n = reason->figure;
    int other = reason->other_figure;

    switch (reason->claim) {
    case CS_CHECKERS_CLAIM_COPIES:
        return g_strdup(_("It copies Black for the tenth time in a row."));
    case CS_CHECKERS_CLAIM_STAYS_HOME:
        return with_piece(_("It can leave a piece at home on %s after move %d, which loses."),
                          reason, n);
    case CS_CHECKERS_CLAIM_GOES_BACK:
        return g_strdup_printf(_("It goes backwards: your steps left rise from %d to %d."), other,
                               n);
    case CS_CHECKERS_CLAIM_GAINS_NOTHING:
        return g_strdup_printf(
            _("It gains nothing: your steps left are %d before it, and %d after."), other, n);
    case CS_CHECKERS_CLAIM_OVERFILLS:
        return word_overfilling(reason);
    case CS_CHECKERS_CLAIM_OPENS_LADDER:
        return with_chain(
            ngettext("It gives your opponent the jumps from %s to %s, which gain %d step.",
                     "It gives your opponent the jumps from %s to %s, which gain %d steps.", n),
            reason, n);
    case CS_CHECKERS_CLAIM_BREAKS_LADDER:
        return with_chain(ngettext("It spoils your own jumps from %s to %s, which gain %d step.",
                                   "It spoils your own jumps from %s to %s, which gain %d steps.",
                                   n),
                          reason, n);
    case CS_CHECKERS_CLAIM_STRANDS:
        return with_piece(_("It leaves the piece on %s at the very back, with no jump forward."),
                          reason, 0);
    case CS_CHECKERS_CLAIM_RELEASES:
        return with_piece(_("It frees the piece on %s, which you had blocked."), reason, 0);
    default:
        g_return_val_if_reached(NULL);
    }
}

/* "It" is the claim's subject. What rests on play that could go otherwise says "can". */
static char *word_claim(const CsCheckersReason *reason)
{
    int number = number_of(reason, reason->moment);

    switch (reason->claim) {
    case CS_CHECKERS_CLAIM_NONE:
        return NULL;
    case CS_CHECKERS_CLAIM_FINISHES ... CS_CHECKERS_CLAIM_LEADS_IN:
        return word_merit(reason);
    case CS_CHECKERS_CLAIM_COPIES ... CS_CHECKERS_CLAIM_RELEASES:
        return word_fault(reason);
    case CS_CHECKERS_CLAIM_LATER_LADDER:
        return with_chain(is_own_turn(reason)
                              ? _("It can lead to your jumps from %s to %s on move %d.")
                              : _("It can lead to your opponent’s jumps from %s to %s on move %d."),
                          reason, number);
    case CS_CHECKERS_CLAIM_LATER_BLOCK:
        return with_piece(
            is_own_turn(reason)
                ? _("It can get your piece blocked on %s, where it steps back on move %d.")
                : _("It can get your opponent’s piece blocked on %s, where it steps back on move "
                    "%d."),
            reason, number);
    case CS_CHECKERS_CLAIM_RUNS_OUT:
        return g_strdup_printf(
            is_own_turn(reason) ? _("It can leave you with no forward step on move %d.")
                                : _("It can leave your opponent with no forward step on move %d."),
            number);
    case CS_CHECKERS_CLAIM_LEADS:
        return word_margin(reason);
    }
    g_return_val_if_reached(NULL);
}

CsCheckersBranch cs_checkers_subject_of(const CsCheckersReason *reason)
{
    switch (reason->claim) {
    case CS_CHECKERS_CLAIM_COPIES ... CS_CHECKERS_CLAIM_RELEASES:
        return CS_CHECKERS_WORSE;
    case CS_CHECKERS_CLAIM_LATER_LADDER ... CS_CHECKERS_CLAIM_RUNS_OUT:
        return reason->branch;
    default:
        return CS_CHECKERS_BETTER;
    }
}

char *cs_checkers_explain_hint(CsCheckersMove hint, const CsCheckersReason *reason)
{
    /* Translators: each %s is a square, such as c6. */
    char *text = cs_checkers_with_squares(_("Hint: try %s to %s."), hint);

    if (reason == NULL)
        return text;
    if (cs_checkers_subject_of(reason) == CS_CHECKERS_WORSE)
        /* Translators: a move, and each %s is a square, such as c6. */
        text =
            cs_checkers_join(text, cs_checkers_with_squares(_("Beware of %s to %s."),
                                                            first_move(reason, CS_CHECKERS_WORSE)));
    return cs_checkers_join(text, word_claim(reason));
}

char *cs_checkers_explain_mistake(const CsCheckersReason *reason, bool decisive)
{
    char *sentences[] = {
        /* Translators: each %s is a square, such as c6. */
        [CS_CHECKERS_BETTER] = cs_checkers_with_squares(_("Better was %s to %s."),
                                                        first_move(reason, CS_CHECKERS_BETTER)),
        /* Translators: each %s is a square, such as c6. */
        [CS_CHECKERS_WORSE] = cs_checkers_with_squares(
            decisive ? _("Moving %s to %s was a mistake, and you never recovered.")
                     : _("Moving %s to %s was a mistake."),
            first_move(reason, CS_CHECKERS_WORSE)),
    };
    CsCheckersBranch subject = cs_checkers_subject_of(reason);

    sentences[subject] = cs_checkers_join(sentences[subject], word_claim(reason));
    return cs_checkers_join(sentences[CS_CHECKERS_WORSE], sentences[CS_CHECKERS_BETTER]);
}

const char *cs_checkers_name_mistake(const CsCheckersReason *reason)
{
    switch (reason->claim) {
    case CS_CHECKERS_CLAIM_FINISHES:
        /* Translators: this and those that follow name a mistake in a list. Keep them short. */
        return _("Missed the finish");
    case CS_CHECKERS_CLAIM_COPIES:
        return _("Copied too long");
    case CS_CHECKERS_CLAIM_STAYS_HOME:
        return _("Stayed at home");
    case CS_CHECKERS_CLAIM_GOES_BACK:
    case CS_CHECKERS_CLAIM_GAINS_NOTHING:
        return _("Wasted a move");
    case CS_CHECKERS_CLAIM_OVERFILLS:
        return _("Went too far");
    case CS_CHECKERS_CLAIM_GAINS_MORE:
        return _("Missed a longer jump");
    case CS_CHECKERS_CLAIM_BUILDS_LADDER:
        return _("Missed a ladder");
    case CS_CHECKERS_CLAIM_BREAKS_LADDER:
        return _("Spoiled a ladder");
    case CS_CHECKERS_CLAIM_OPENS_LADDER:
        return _("Opened a ladder");
    case CS_CHECKERS_CLAIM_LATER_LADDER:
        return is_own_turn(reason) ? _("Missed a ladder") : _("Allowed a ladder");
    case CS_CHECKERS_CLAIM_STRANDS:
        return _("Left a piece behind");
    case CS_CHECKERS_CLAIM_RELEASES:
        return _("Let a piece past");
    case CS_CHECKERS_CLAIM_STOPS_LADDER:
    case CS_CHECKERS_CLAIM_BLOCKS:
    case CS_CHECKERS_CLAIM_SHUTS_IN:
    case CS_CHECKERS_CLAIM_FACES:
        return _("Missed a block");
    case CS_CHECKERS_CLAIM_LATER_BLOCK:
        return is_own_turn(reason) ? _("Walked into a block") : _("Missed a block");
    case CS_CHECKERS_CLAIM_RUNS_OUT:
        return is_own_turn(reason) ? _("Used up spare steps") : _("Missed a block");
    default:
        return _("Lost ground");
    }
}
