#include "model/checkers/coach/referee.h"

#include <glib.h>
#include <string.h>

/* A sentence, with all that it is checked against. "It" is the move that was named last. */
typedef struct {
    int said[6]; /* its squares and numbers, in order */
    const CsCheckersReason *drawn;
    char me;
    char rival;
    const Board *now;
    const Board *its; /* the boards along the line of "it", from now */
    const Board *others;
    const CsCheckersLine *line;
    const CsCheckersLine *other_line;
    int from;
    int to;
} Hearing;

/* Reads "row 1", "rows 1–2" or the like into its first and last character, if it is there. */
static void read_lines(const char **text, const char *name, int *said)
{
    size_t length = strlen(name);
    bool several = g_str_has_prefix(*text, name) && (*text)[length] == 's';

    said[0] = said[1] = 0;
    if (!g_str_has_prefix(*text, name))
        return;
    *text += length + several + strlen(" ");
    said[0] = said[1] = (unsigned char)*(*text)++;
    if (several && g_str_has_prefix(*text, "–")) {
        *text += strlen("–");
        said[1] = (unsigned char)*(*text)++;
    }
    *text += g_str_has_prefix(*text, " and ") ? strlen(" and ") : 0;
}

/* In a pattern, @ is a square, # a number, * rows and columns, and ~ an optional s. Steps over the
 * text if it fits. */
static bool read_words(const char **text, const char *pattern, int *said)
{
    const char *at = *text;

    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '*') {
            read_lines(&at, "row", said);
            read_lines(&at, "column", said + 2);
            said += 4;
        } else if (*pattern == '@' && *at >= 'a' && *at <= 'h' && at[1] >= '1' && at[1] <= '8') {
            *said++ = 8 * ('8' - at[1]) + (*at - 'a');
            at += 2;
        } else if (*pattern == '#' && g_ascii_isdigit(*at)) {
            for (*said = 0; g_ascii_isdigit(*at); at++)
                *said = 10 * *said + (*at - '0');
            said++;
        } else if (*pattern == '~') {
            at += *at == 's';
        } else if (*pattern != *at++) {
            return false;
        }
    }
    *text = at + (*at == ' ');
    return true;
}

static bool is_move(CsCheckersMove move, int from, int to)
{
    return move.from == from && move.to == to;
}

static bool rings(const Hearing *h, int square)
{
    return (h->drawn->pieces >> square) & 1;
}

/* The place of a side's move with that number, if the line ends with it; otherwise -1. */
static int index_of(const Hearing *h, char side, int number)
{
    int index = 2 * (number - 1) + (side == 'w') - h->now->ply;

    return index == h->line->count - 1 ? index : -1;
}

static bool draws_chain(const Hearing *h, const Board *board, char side)
{
    const CsCheckersPath *path = &h->drawn->path;

    for (int i = 1; i < path->count; i++) {
        if (!board_is_jump(board, path->squares[i - 1], path->squares[i]))
            return false;
    }
    return path->count > 2 && path->squares[0] == h->said[0] &&
           path->squares[path->count - 1] == h->said[1] && board->cells[h->said[0]] == side;
}

/* The chain is open on one board and closed on the other, and a line takes it. */
static bool differs_by_chain(const Hearing *h, char side, const Board *open, const Board *closed,
                             const CsCheckersLine *line)
{
    int index = side == h->me ? 2 : 1;

    return draws_chain(h, open, side) && board_gain(open, h->said[0], h->said[1]) == h->said[2] &&
           !board_can_move(closed, h->said[0], h->said[1]) && line->count > index &&
           is_move(line->moves[index], h->said[0], h->said[1]);
}

static bool draws_way(const Hearing *h, const Board *board, int square)
{
    const CsCheckersPath *path = &h->drawn->path;
    char side = board->cells[square];
    int backs = 0;

    for (int i = 1; i < path->count; i++) {
        int from = path->squares[i - 1];
        int to = path->squares[i];
        bool arrives = board->homes[to] == board_rival(side);

        if (ABS(from / 8 - to / 8) + ABS(from % 8 - to % 8) != 1 ||
            arrives != (i == path->count - 1) ||
            (!arrives && board->cells[to] == board_rival(side)))
            return false;
        backs += board_depth(side, to) < board_depth(side, from);
    }
    return rings(h, square) && path->squares[0] == square &&
           backs == board_steps_back(board, square);
}

static bool sets_out_round(const Hearing *h, int index)
{
    CsCheckersMove move = h->line->moves[index];
    char side = board_mover(&h->its[index]);

    return draws_way(h, &h->its[index], move.from) && h->drawn->path.squares[1] == move.to &&
           board_depth(side, move.to) < board_depth(side, move.from);
}

/* How far the foremost piece is ahead of one that is hindmost; otherwise -1. */
static int lag_of(const Board *board, int square)
{
    char side = board->cells[square];
    int least = 99;
    int most = 0;

    for (int other = 0; other < 64; other++) {
        if (board->cells[other] == side) {
            least = MIN(least, board_depth(side, other));
            most = MAX(most, board_depth(side, other));
        }
    }
    return board_depth(side, square) == least ? most - least : -1;
}

static bool fills(const Hearing *h)
{
    return board_steps_left(&h->its[1], h->me) == 0;
}

static bool stops_copying(const Hearing *h)
{
    return h->me == 'w' && h->now->copies >= 7 && h->its[1].copies == 0;
}

static int steps_out_of_home(const Board *board, char side, int square)
{
    int fewest = 99;

    for (int out = 0; out < 64; out++) {
        if (board->homes[out] != side)
            fewest = MIN(fewest, ABS(out / 8 - square / 8) + ABS(out % 8 - square % 8));
    }
    return fewest;
}

static bool heads_out(const Hearing *h)
{
    return steps_out_of_home(h->now, h->me, h->to) < steps_out_of_home(h->now, h->me, h->from) &&
           h->said[0] == h->now->home_closes && rings(h, h->from);
}

static bool gains_most(const Hearing *h)
{
    return board_gain(h->now, h->from, h->to) == h->said[0] &&
           board_count_moves(h->now, h->me, h->said[0] + 1) == 0;
}

static bool gains_more(const Hearing *h)
{
    CsCheckersMove other = h->other_line->moves[0];

    return board_gain(h->now, h->from, h->to) == h->said[0] && h->said[0] > h->said[1] &&
           board_gain(h->now, other.from, other.to) == h->said[1];
}

static bool prepares(const Hearing *h)
{
    return differs_by_chain(h, h->me, &h->its[1], h->now, h->line);
}

static bool stops(const Hearing *h)
{
    return differs_by_chain(h, h->rival, h->now, &h->its[1], h->other_line);
}

static bool gives(const Hearing *h)
{
    return differs_by_chain(h, h->rival, &h->its[1], h->now, h->line) &&
           !board_can_move(&h->others[1], h->said[0], h->said[1]);
}

static bool spoils(const Hearing *h)
{
    return differs_by_chain(h, h->me, h->now, &h->its[1], h->other_line) && h->from != h->said[0];
}

static bool blocks(const Hearing *h)
{
    int square = h->said[0];

    return h->now->cells[square] == h->rival && draws_way(h, &h->its[1], square) &&
           board_steps_back(&h->its[1], square) == h->said[1] &&
           board_steps_back(h->now, square) < h->said[1];
}

static bool shuts_in(const Hearing *h)
{
    return h->now->cells[h->said[0]] == h->rival && rings(h, h->said[0]) &&
           board_steps_back(&h->its[1], h->said[0]) == NO_WAY_ROUND &&
           board_steps_back(h->now, h->said[0]) < NO_WAY_ROUND;
}

static bool stands_in_the_way(const Hearing *h)
{
    return h->now->cells[h->said[0]] == h->rival && rings(h, h->said[0]) &&
           board_is_step(h->now, h->said[0], h->to) && board_gain(h->now, h->said[0], h->to) > 0 &&
           board_count_moves(&h->its[1], h->rival, 1) == h->said[1];
}

static bool goes_round(const Hearing *h)
{
    return sets_out_round(h, 0);
}

static bool frees_steps(const Hearing *h)
{
    return board_count_moves(&h->its[1], h->me, 1) == h->said[0] && h->said[0] > h->said[1] &&
           board_count_moves(h->now, h->me, 1) == h->said[1];
}

static bool brings_up(const Hearing *h)
{
    /* Without jumps there is no catching up. */
    return h->now->jumps && lag_of(h->now, h->from) == h->said[0] &&
           board_gain(h->now, h->from, h->to) > 0;
}

static bool runs(const Hearing *h)
{
    for (int black = 0; black < 64; black++) {
        for (int white = 0; h->now->cells[black] == 'b' && white < 64; white++) {
            if (h->now->cells[white] == 'w' && white / 8 >= black / 8 && white % 8 >= black % 8)
                return false;
        }
    }
    return board_steps_left(h->now, h->me) == h->said[0] &&
           board_steps_left(h->now, h->rival) == h->said[1];
}

static bool fills_later(const Hearing *h)
{
    return 2 * h->said[0] - 1 == h->line->count &&
           board_steps_left(&h->its[h->line->count], h->me) == 0;
}

static bool copies(const Hearing *h)
{
    return h->me == 'w' && h->its[1].copies == 10;
}

static bool stays_home(const Hearing *h)
{
    const Board *end = &h->its[h->line->count];

    return end->ply == 2 * h->said[1] && h->said[1] >= end->home_closes && end->home_closes > 0 &&
           end->cells[h->said[0]] == h->me && end->homes[h->said[0]] == h->me &&
           rings(h, h->said[0]) && board_count_at_home(end, h->rival) == 0 &&
           board_count_at_home(&h->others[h->other_line->count], h->me) == 0;
}

static bool gains_nothing(const Hearing *h)
{
    return board_steps_left(h->now, h->me) == h->said[0] && h->said[1] >= h->said[0] &&
           board_steps_left(&h->its[1], h->me) == h->said[1];
}

static bool goes_backwards(const Hearing *h)
{
    return board_depth(h->me, h->to) < board_depth(h->me, h->from) && h->said[1] > h->said[0] &&
           gains_nothing(h);
}

static bool is_among(const int *lines, int square)
{
    int row = '8' - square / 8;
    int column = 'a' + square % 8;

    return (row >= lines[0] && row <= lines[1]) || (column >= lines[2] && column <= lines[3]);
}

static bool overfills(const Hearing *h)
{
    const int *said = h->said;
    int pieces = 0;
    int room = 0;

    for (int square = 0; square < 64; square++) {
        bool inside = is_among(said, square);

        if (inside != ((h->drawn->region >> square) & 1))
            return false;
        pieces += inside && h->its[1].cells[square] == h->me;
        room += inside && h->now->homes[square] == h->rival;
    }
    /* Only lines that reach the far edges have no way out but back. */
    return pieces == said[4] && room == said[5] && pieces > room && !is_among(said, h->from) &&
           is_among(said, h->to) &&
           (said[0] == 0 || (h->me == 'b' ? said[0] == '1' : said[1] == '8')) &&
           (said[2] == 0 || (h->me == 'b' ? said[3] == 'h' : said[2] == 'a'));
}

static bool frees(const Hearing *h)
{
    int square = h->said[0];

    return h->now->cells[square] == h->rival && board_steps_back(h->now, square) > 0 &&
           board_steps_back(&h->others[1], square) > 0 && draws_way(h, &h->its[1], square) &&
           board_steps_back(&h->its[1], square) == 0;
}

static bool can_jump_forward(const Board *board, int from)
{
    for (int to = 0; to < 64; to++) {
        if (board_depth(board->cells[from], to) > board_depth(board->cells[from], from) &&
            !board_is_step(board, from, to) && board_can_move(board, from, to))
            return true;
    }
    return false;
}

static bool strands(const Hearing *h)
{
    int square = h->said[0];

    return h->its[1].cells[square] == h->me && rings(h, square) && lag_of(&h->its[1], square) > 0 &&
           can_jump_forward(h->now, square) && !can_jump_forward(&h->its[1], square);
}

static bool has_part_in_chain(const Hearing *h)
{
    const CsCheckersPath *path = &h->drawn->path;

    for (int half = 0; half < 2 * path->count - 1; half++) {
        int square = (path->squares[half / 2] + path->squares[(half + 1) / 2]) / 2;

        if (square == h->from || square == h->to)
            return true;
    }
    return false;
}

static bool leads_to_jumps(const Hearing *h, char side)
{
    int index = index_of(h, side, h->said[2]);

    return index >= 0 && is_move(h->line->moves[index], h->said[0], h->said[1]) &&
           draws_chain(h, &h->its[index], side) && has_part_in_chain(h);
}

static bool leads_to_block(const Hearing *h, char side)
{
    int index = index_of(h, side, h->said[1]);

    return index >= 0 && h->line->moves[index].from == h->said[0] && sets_out_round(h, index);
}

static bool leads_to_standstill(const Hearing *h, char side)
{
    int index = index_of(h, side, h->said[0]);

    return index >= 0 && board_count_moves(&h->its[index], side, 1) == 0;
}

static int lead_of(const Hearing *h, const Board *board)
{
    return board_steps_left(board, h->rival) - board_steps_left(board, h->me);
}

static bool comes_out(const Hearing *h, int steps, int from, int to)
{
    const Board *end = &h->its[h->line->count];

    return h->line->count == h->other_line->count && (end->ply + 1) / 2 == h->said[0] &&
           is_move(h->other_line->moves[0], from, to) &&
           lead_of(h, end) - lead_of(h, &h->others[h->line->count]) == steps;
}

static bool comes_out_ahead(const Hearing *h)
{
    return comes_out(h, h->said[1], h->said[2], h->said[3]);
}

static bool is_still_behind(const Hearing *h)
{
    return comes_out(h, -h->said[1], h->said[2], h->said[3]);
}

static bool comes_out_level(const Hearing *h)
{
    return comes_out(h, 0, h->said[1], h->said[2]);
}

/* A sentence speaks for the better move or against the worse. Some do either, for either side. */
static const struct {
    const char *pattern;
    bool praises;
    bool (*holds)(const Hearing *hearing);
    bool (*holds_for)(const Hearing *hearing, char side);
} sentences[REFEREE_SENTENCES] = {
    { "It fills your target.", true, .holds = fills },
    { "It stops copying Black, which would soon lose the game.", true, .holds = stops_copying },
    { "It heads out of your home, which must be empty after move #.", true, .holds = heads_out },
    { "It gains # step~, and no move gains more.", true, .holds = gains_most },
    { "It gains # step~ instead of #.", true, .holds = gains_more },
    { "It prepares the jumps from @ to @, which gain # step~.", true, .holds = prepares },
    { "It stops your opponent’s jumps from @ to @, which gain # step~.", true, .holds = stops },
    { "It blocks the piece on @, whose way round takes # step~ back.", true, .holds = blocks },
    { "It shuts in the piece on @.", true, .holds = shuts_in },
    { "It stands in the way of the piece on @, and leaves your opponent # forward step~.", true,
      .holds = stands_in_the_way },
    { "That piece is blocked, and its way round begins with this step back.", true,
      .holds = goes_round },
    { "It gives you # forward step~ to choose from, up from #. Whoever runs out must give way.",
      true, .holds = frees_steps },
    { "It brings up a piece from the very back, # step~ behind your foremost.", true,
      .holds = brings_up },
    { "The sides have passed, so just waste nothing: you need # step~, and your opponent #.", true,
      .holds = runs },
    { "It can fill your target in # move~, this one included.", true, .holds = fills_later },
    { "Played on to move #, it comes out # step~ ahead of @ to @.", true,
      .holds = comes_out_ahead },
    { "Played on to move #, it comes out level with @ to @.", true, .holds = comes_out_level },
    { "Played on to move #, it is still # step~ behind @ to @. If it pays, that is later.", true,
      .holds = is_still_behind },
    { "It copies Black for the tenth time in a row.", false, .holds = copies },
    { "It can leave a piece at home on @ after move #, which loses.", false, .holds = stays_home },
    { "It goes backwards: your steps left rise from # to #.", false, .holds = goes_backwards },
    { "It gains nothing: your steps left are # before it, and # after.", false,
      .holds = gains_nothing },
    { "It overfills *: you have # piece~ there, and your target has room for #. One must come "
      "back.",
      false, .holds = overfills },
    { "It frees the piece on @, which you had blocked.", false, .holds = frees },
    { "It gives your opponent the jumps from @ to @, which gain # step~.", false, .holds = gives },
    { "It spoils your own jumps from @ to @, which gain # step~.", false, .holds = spoils },
    { "It leaves the piece on @ at the very back, with no jump forward.", false, .holds = strands },
    { "It can lead to your jumps from @ to @ on move #.", true, .holds_for = leads_to_jumps },
    { "It can lead to your opponent’s jumps from @ to @ on move #.", false,
      .holds_for = leads_to_jumps },
    { "It can get your piece blocked on @, where it steps back on move #.", false,
      .holds_for = leads_to_block },
    { "It can get your opponent’s piece blocked on @, where it steps back on move #.", true,
      .holds_for = leads_to_block },
    { "It can leave you with no forward step on move #.", false, .holds_for = leads_to_standstill },
    { "It can leave your opponent with no forward step on move #.", true,
      .holds_for = leads_to_standstill },
};

const char *referee_sentence(int index)
{
    return sentences[index].pattern;
}

static bool replay(const Board *start, const CsCheckersLine *line, Board *boards)
{
    boards[0] = *start;
    for (int i = 0; i < line->count; i++) {
        if (!board_is_legal(&boards[i], line->moves[i].from, line->moves[i].to))
            return false;
        boards[i + 1] = board_after(&boards[i], line->moves[i].from, line->moves[i].to);
    }
    return true;
}

/* Returns the line whose move the text names next: 0 for the better, 1 for the worse, or -1. */
static int read_move(const char **text, const CsCheckersLine *lines)
{
    static const char *const patterns[] = { "Hint: try @ to @.", "Better was @ to @.",
                                            "Beware of @ to @.", "Moving @ to @ was a mistake." };
    int said[2];

    for (int i = 0; i < 4; i++) {
        const char *rest = *text;

        if (read_words(&rest, patterns[i], said) &&
            is_move(lines[i / 2].moves[0], said[0], said[1])) {
            *text = rest;
            return i / 2;
        }
    }
    return -1;
}

static int hear(Hearing *hearing, const char **text, bool of_the_better)
{
    for (int i = 0; i < REFEREE_SENTENCES; i++) {
        if (!read_words(text, sentences[i].pattern, hearing->said))
            continue;

        char side = strstr(sentences[i].pattern, "opponent") ? hearing->rival : hearing->me;
        bool holds = sentences[i].holds != NULL ? sentences[i].holds(hearing)
                                                : sentences[i].holds_for(hearing, side);
        return holds && sentences[i].praises == of_the_better ? i : REFEREE_FALSE;
    }
    return REFEREE_FALSE;
}

int referee_check(const Board *board, const char *text, const CsCheckersReason *reason)
{
    static Board boards[2][CS_CHECKERS_MAX_PLIES + 1];
    const CsCheckersLine *lines = reason->lines;
    int found = REFEREE_UNEXPLAINED;
    int it = read_move(&text, lines);

    if (it < 0 || !replay(board, &lines[0], boards[0]) || !replay(board, &lines[1], boards[1]))
        return REFEREE_FALSE;
    while (*text != '\0' && found != REFEREE_FALSE) {
        int named = read_move(&text, lines);
        Hearing hearing = {
            .drawn = reason,
            .me = board_mover(board),
            .rival = board_rival(board_mover(board)),
            .now = board,
            .its = boards[it],
            .others = boards[1 - it],
            .line = &lines[it],
            .other_line = &lines[1 - it],
            .from = lines[it].moves[0].from,
            .to = lines[it].moves[0].to,
        };

        if (named >= 0)
            it = named;
        else
            found = hear(&hearing, &text, it == 0);
    }
    return found;
}

static bool lists_those_at_home(const Board *end, const char *text)
{
    int said;

    if (!read_words(&text, "Left at home:", NULL))
        return false;
    for (int square = 0; square < 64; square++) {
        if (end->cells[square] != '.' && end->cells[square] == end->homes[square] &&
            !((read_words(&text, "@,", &said) || read_words(&text, "@.", &said)) && said == square))
            return false;
    }
    return *text == '\0';
}

static bool counts_waste(const Board *boards, int moves, const char *text)
{
    int said[2] = { 0 };

    read_words(&text, "Moves that gained nothing: Black #, White #.", said);
    for (int i = 0; i < moves; i++) {
        char side = board_mover(&boards[i]);
        said[i % 2] -= board_steps_left(&boards[i + 1], side) >= board_steps_left(&boards[i], side);
    }
    return said[0] == 0 && said[1] == 0 && *text == '\0';
}

bool referee_check_ending(const Board *boards, int moves, const char *text)
{
    const Board *end = &boards[moves];
    int black = board_steps_left(end, 'b');
    int white = board_steps_left(end, 'w');
    int said[3];

    if (read_words(&text, "White copied Black’s moves ten times in a row.", said))
        return end->copies == 10;
    if (read_words(&text, "Black had a piece at home after move #.", said))
        return 2 * said[0] == moves && board_count_at_home(end, 'b') > 0 &&
               lists_those_at_home(end, text);
    if (read_words(&text, "White had a piece at home after move #.", said))
        return 2 * said[0] == moves && board_count_at_home(end, 'w') > 0 &&
               lists_those_at_home(end, text);
    if (read_words(&text, "Black filled its target first. Steps left: Black 0, White #.", said))
        return black == 0 && white == said[0] && counts_waste(boards, moves, text);
    if (read_words(&text, "White filled its target first. Steps left: Black #, White 0.", said))
        return white == 0 && black == said[0] && counts_waste(boards, moves, text);
    if (read_words(&text, "Move # was the last, and Black had fewer steps left: # against #.",
                   said))
        return 2 * said[0] == moves && black == said[1] && white == said[2] && black < white &&
               counts_waste(boards, moves, text);
    if (read_words(&text, "Move # was the last, and White had fewer steps left: # against #.",
                   said))
        return 2 * said[0] == moves && white == said[1] && black == said[2] && white < black &&
               counts_waste(boards, moves, text);
    return false;
}
