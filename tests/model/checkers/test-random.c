/* Seeded random actions from two windows, with searches and saves running. */
#include "model/checkers/driver.h"

#include "formats/checkers/game-json.h"
#include "model/autosave.h"
#include "model/checkers/play/hand.h"
#include "model/checkers/session.h"
#include "model/checkers/words.h"

enum {
    SEEDS = 3,
    ACTIONS = 1500,
    WINDOWS = 2,
};

typedef struct {
    CsRandom random;
    CsCheckersSession *session;
    CsCheckersMatch *match;
    CsCheckersHand *hands[WINDOWS];
    CsCheckersViewState *view_state;
    GFile *file;
    gboolean saving;
    int turns_played;
} World;

static int roll(World *world, int bound)
{
    return cs_random_below(&world->random, bound);
}

static void start_game(World *world)
{
    CsCheckersSetup setup = { .variant = roll(world, CS_CHECKERS_VARIANTS),
                              .seed = roll(world, G_MAXINT) };
    int seat = roll(world, 3);

    if (seat < 2)
        setup.seats[seat] = (CsCheckersSeat){ true, cs_checkers_named_level(roll(world, 2)) };
    cs_checkers_match_start(world->match, &setup);
}

/* Reading replays every move, so a stale one that had landed would be refused here. */
static CsCheckersGame *reread(World *world)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        cs_checkers_game_write(cs_checkers_match_get_game(world->match), NULL);
    CsCheckersGame *game = cs_checkers_game_read(bytes, NULL, &error);

    g_assert_no_error(error);
    return game;
}

static void reopen(World *world)
{
    g_autoptr(CsCheckersGame) game = reread(world);

    cs_checkers_session_open(world->session, (CsSource){ .file = world->file }, game);
}

static void on_saved(GObject *source, GAsyncResult *result, gpointer world)
{
    g_assert_true(cs_stored_write_finish(result, NULL));
    ((World *)world)->saving = FALSE;
}

static void save(World *world)
{
    if (!world->saving)
        cs_stored_write_async(CS_STORED(world->session), world->file, TRUE, NULL, on_saved, world);
    world->saving = TRUE;
}

static void replace_window(World *world)
{
    int window = roll(world, WINDOWS);

    g_object_unref(world->hands[window]);
    world->hands[window] = cs_checkers_hand_new(world->match);
    g_object_unref(world->view_state);
    world->view_state =
        cs_checkers_view_state_new(world->match, cs_checkers_session_get_history(world->session));
}

static void use_hand(World *world)
{
    CsCheckersHand *hand = world->hands[roll(world, WINDOWS)];
    CsCheckersSquares pieces = cs_checkers_match_get_position(world->match)
                                   ->pieces[cs_checkers_match_get_own_side(world->match)];

    for (int skip = roll(world, cs_checkers_count(pieces)); skip > 0; skip--)
        cs_checkers_take_first(&pieces);
    if (roll(world, 2) == 0)
        cs_checkers_hand_touch(hand, cs_checkers_first(pieces));
    if (roll(world, 8) == 0)
        cs_checkers_hand_touch(hand, roll(world, CS_CHECKERS_SQUARES));
    cs_checkers_hand_push(hand, roll(world, CS_CHECKERS_DIRECTIONS));
}

static void use_history(World *world)
{
    static void (*const actions[])(CsCheckersMatch *) = {
        cs_checkers_match_undo,    cs_checkers_match_redo,     cs_checkers_match_redo,
        cs_checkers_match_play_on, cs_checkers_match_ask_hint, cs_checkers_match_resign,
    };

    actions[roll(world, G_N_ELEMENTS(actions))](world->match);
}

static void browse(World *world)
{
    int shown = cs_checkers_match_get_game(world->match)->shown;

    cs_checkers_match_show(world->match, shown + roll(world, 9) - 4);
}

static void review(World *world)
{
    cs_checkers_review_toggle(cs_checkers_view_state_get_review(world->view_state));
    cs_checkers_finisher_accept(cs_checkers_view_state_get_finisher(world->view_state));
}

static void bring_back(World *world)
{
    cs_checkers_match_bring_back(world->match);
}

static void let_time_pass(World *world)
{
    if (roll(world, 4) == 0)
        await_turn(world->match);
    g_main_context_iteration(NULL, FALSE);
}

static void act(World *world)
{
    static const struct {
        int weight;
        void (*act)(World *);
    } actions[] = {
        { 200, use_hand }, { 130, let_time_pass }, { 36, use_history },
        { 12, browse },    { 10, review },         { 4, replace_window },
        { 2, start_game }, { 2, bring_back },      { 2, reopen },
        { 2, save },
    };
    int total = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        total += actions[i].weight;

    gsize chosen = 0;
    for (int ticket = roll(world, total); ticket >= actions[chosen].weight; chosen++)
        ticket -= actions[chosen].weight;
    actions[chosen].act(world);
}

static void check(World *world)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(world->match);
    const CsCheckersPosition *position = cs_checkers_match_get_position(world->match);
    CsCheckersPosition replayed = cs_checkers_game_position(game, game->shown);
    CsCheckersMove hint = cs_checkers_match_get_hint(world->match);
    g_autoptr(CsCheckersGame) again = reread(world);

    g_assert_true(cs_checkers_game_equal(game, again));
    g_assert_true(cs_checkers_position_equal(position, &replayed));
    g_assert_true(cs_checkers_move_is_pass(hint) || cs_checkers_is_legal(position, hint));
    assert_text(world->view_state, "remark", "?*");
    g_assert_true(
        !cs_checkers_review_is_open(cs_checkers_view_state_get_review(world->view_state)) ||
        cs_checkers_game_is_finished(game));
    for (int window = 0; window < WINDOWS; window++)
        g_assert_cmphex(cs_checkers_hand_get_grip(world->hands[window])->planned &
                            cs_checkers_occupied(position),
                        ==, 0);
}

static void check_undoing_everything(World *world)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(world->match);
    int turns = cs_checkers_game_turn_count(game);

    while (flag_of(world->match, "can-undo"))
        cs_checkers_match_undo(world->match);
    g_assert_cmpint(game->shown, <=, game->setup.seats[CS_CHECKERS_BLACK].computer ? 1 : 0);
    while (flag_of(world->match, "has-later"))
        cs_checkers_match_redo(world->match);
    g_assert_cmpint(game->shown, ==, turns);
}

static void test_random_actions(gconstpointer seed)
{
    g_autoptr(GFile) autosave = file_named("autosave");
    g_autoptr(GFile) file = file_named("game");
    World world = { { GPOINTER_TO_UINT(seed) }, cs_checkers_session_new(autosave), .file = file };

    cs_checkers_session_start(world.session);
    RUN_UNTIL(cs_checkers_session_get_match(world.session) != NULL);
    world.match = cs_checkers_session_get_match(world.session);
    world.view_state =
        cs_checkers_view_state_new(world.match, cs_checkers_session_get_history(world.session));
    for (int window = 0; window < WINDOWS; window++)
        world.hands[window] = cs_checkers_hand_new(world.match);
    count_signal(world.match, "played", &world.turns_played);

    start_game(&world);
    for (int i = 0; i < ACTIONS; i++) {
        act(&world);
        check(&world);
    }
    g_assert_cmpint(world.turns_played, >, ACTIONS / 50);
    check_undoing_everything(&world);

    for (int window = 0; window < WINDOWS; window++)
        g_assert_finalize_object(world.hands[window]);
    g_assert_finalize_object(world.view_state);
    await_turn(world.match);
    RUN_UNTIL(!world.saving);
    cs_autosave_finish_all();

    g_autoptr(CsCheckersGame) last = reread(&world);
    drain_searches();
    g_object_unref(world.session);

    g_autoptr(CsCheckersSession) next = cs_checkers_session_new(autosave);
    cs_checkers_session_start(next);
    RUN_UNTIL(cs_checkers_session_get_match(next) != NULL);
    g_assert_true(cs_checkers_game_equal(
        last, cs_checkers_match_get_game(cs_checkers_session_get_match(next))));
    drain_searches();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint seed = 1; seed <= SEEDS; seed++) {
        g_autofree char *name = g_strdup_printf("/random/%u", seed);
        g_test_add_data_func(name, GUINT_TO_POINTER(seed), test_random_actions);
    }
    return g_test_run();
}
