/* A seeded user who does anything at any moment, while searches, saves and designs are running. */
#include "model/autosave.h"
#include "model/curling/document/verdict-queue.h"
#include "model/curling/documents.h"
#include "model/curling/edit/edit-mode.h"
#include "model/curling/gallery/gallery.h"
#include "model/curling/list/list.h"
#include "model/curling/play/play-game.h"
#include "model/curling/session.h"
#include "model/job.h"
#include "support/curling-oracle.h"
#include "support/sweep.h"

enum {
    SESSIONS = CS_SWEEP(12),
    ACTIONS = 600,
    SIDE = 7,
    ORACLE_LIMIT = 8,
};

typedef struct {
    CsRandom random;
    CsDocument *document;
    CsStored *stored;
    CsEditMode *bench;
    CsVerdictQueue *answers;
    CsPlayRecords *records;
    CsPlayGame *game;
    CsGallery *gallery;
    GBytes *first; /* the document as it was opened */
    int jobs;
    int answers_checked;
} Session;

static int roll(Session *session, int bound)
{
    return cs_random_below(&session->random, bound);
}

static CsPoint any_point(Session *session)
{
    int x = roll(session, SIDE + 2) - 1;

    return (CsPoint){ x, roll(session, SIDE + 2) - 1 };
}

/* Whatever is on show must be true of the board as it is now. */
static void check_verdict(Session *session)
{
    CsSolution *solution = cs_edit_mode_get_solution(session->bench);
    CsPuzzle *puzzle = cs_edit_mode_get_puzzle(session->bench);
    CsVerdict verdict = cs_solution_get_verdict(solution);
    const CsPath *path = cs_solution_get_path(solution);
    CsPlayback *playback = cs_edit_mode_get_playback(session->bench);
    CsRect selection = cs_editor_get_selection(cs_edit_mode_get_editor(session->bench));

    if (selection.width > 0)
        g_assert_true(
            cs_board_contains(&puzzle->board, (CsPoint){ selection.x + selection.width - 1,
                                                         selection.y + selection.height - 1 }));
    if (puzzle != NULL)
        g_assert_true(cs_board_equal(cs_playback_get_board(playback), &puzzle->board));
    g_assert_cmpint(cs_playback_get_path(playback)->length, ==, path ? path->length : 0);
    if (path != NULL)
        g_assert_true(cs_path_solves(path, &puzzle->board));
    if (verdict.kind == CS_VERDICT_SOLVED || verdict.kind == CS_VERDICT_IMPOSSIBLE) {
        gboolean within = verdict.kind == CS_VERDICT_SOLVED && verdict.throws <= ORACLE_LIMIT;

        g_assert_cmpint(cs_oracle_solve(&puzzle->board, ORACLE_LIMIT).throws, ==,
                        within ? verdict.throws : -1);
        session->answers_checked++;
    }
}

static void on_job_over(GObject *source, GAsyncResult *result, gpointer session)
{
    ((Session *)session)->jobs--;
}

static void open_another(Session *session)
{
    CsCollection *collection = cs_collection_new();

    for (int count = roll(session, 4); count > 0; count--) {
        CsBoard board = cs_test_random_board(&session->random, SIDE);

        g_ptr_array_add(collection->puzzles, cs_puzzle_new(&board));
    }
    cs_document_reset(session->document, collection, CS_DOCUMENT_SAVED);
    g_clear_pointer(&session->first, g_bytes_unref);
    session->first = content_of(session->document);
}

static void use_pointer(Session *session)
{
    CsEditor *editor = cs_edit_mode_get_editor(session->bench);
    CsTool tool = roll(session, CS_TOOL_ERASER + 1);

    if (roll(session, 3) > 0)
        cs_editor_press(editor, tool, any_point(session));
    cs_editor_drag(editor, any_point(session));
    if (roll(session, 8) == 0)
        cs_editor_cancel_stroke(editor);
    else if (roll(session, 3) > 0)
        cs_editor_release(editor);
}

static void reshape(Session *session)
{
    CsEditor *editor = cs_edit_mode_get_editor(session->bench);
    CsBoard part = cs_test_random_board(&session->random, SIDE);

    switch (roll(session, 6)) {
    case 0:
        cs_editor_transform(editor, roll(session, CS_MIRROR_VERTICALLY + 1));
        break;
    case 1:
        cs_editor_shift(editor, roll(session, CS_DIRECTION_COUNT));
        break;
    case 2:
        cs_editor_resize(editor, part.width, part.height, roll(session, 2) ? G_MAXUINT : 0);
        break;
    case 3:
        cs_editor_paste(editor, &part, any_point(session));
        break;
    case 4:
        cs_editor_set_symmetry(editor, roll(session, CS_SYMMETRY_TURN + 1));
        break;
    default:
        if (cs_editor_get_selection(editor).width > 0)
            cs_editor_clear(editor);
    }
}

static void rearrange(Session *session)
{
    CsDocument *document = session->document;
    CsBoard board = cs_test_random_board(&session->random, SIDE);
    g_autoptr(CsPuzzle) puzzle = cs_puzzle_new(&board);
    guint other = (guint)roll(session, (int)cs_document_count(document) + 1);
    g_autoptr(CsEntry) entry = g_list_model_get_item(G_LIST_MODEL(document), other);
    int choice = entry ? roll(session, 5) : 0;

    if (entry != NULL)
        cs_verdict_queue_request(session->answers, entry);
    if (choice == 0)
        g_assert_true(cs_document_insert(document, &puzzle, 1, NULL));
    else if (choice == 1)
        cs_document_remove_chosen(document);
    else if (choice == 2)
        cs_list_move(document, other);
    else if (choice == 3)
        cs_document_set_text(document, other / 2 % CS_COLLECTION_TEXT_COUNT,
                             other % 2 ? "Odd" : NULL, 0);
    else
        cs_document_set_current(document, other);
}

static void undo_or_redo(Session *session)
{
    if (roll(session, 3) > 0)
        cs_document_undo(session->document);
    else
        cs_document_redo(session->document);
}

static void look(Session *session)
{
    CsPlayback *playback = cs_edit_mode_get_playback(session->bench);

    cs_edit_mode_set_active(session->bench, TRUE);
    cs_edit_mode_toggle_overlay(session->bench, roll(session, CS_OVERLAY_IDEAS + 1));
    cs_solution_next_path(cs_edit_mode_get_solution(session->bench));
    cs_playback_toggle(playback);
    cs_playback_advance(playback, 0.1);
    cs_edit_mode_raise_limit(session->bench);
}

static void play(Session *session)
{
    CsPuzzle *puzzle = cs_document_get_current_puzzle(session->document);
    guint64 revision = cs_document_get_revision(session->document);

    if (puzzle == NULL || !cs_board_is_complete(&puzzle->board))
        return;
    cs_edit_mode_set_active(session->bench, FALSE);
    g_clear_object(&session->game);
    session->game = cs_play_game_new(session->records);
    cs_play_game_set_puzzle(session->game, puzzle);
    for (int throws = roll(session, 6); throws > 0; throws--)
        cs_play_game_throw(session->game, roll(session, CS_DIRECTION_COUNT));
    cs_play_game_set_shows_solution(session->game, TRUE);
    g_assert_cmpuint(cs_document_get_revision(session->document), ==, revision);
    cs_edit_mode_set_active(session->bench, TRUE);
}

static void start_job(Session *session)
{
    CsPuzzle *puzzle = cs_document_get_current_puzzle(session->document);
    g_autoptr(GFile) file = cs_user_data_file("random.curling");

    if (puzzle == NULL || !cs_board_is_complete(&puzzle->board) || roll(session, 4) == 0) {
        session->jobs++;
        cs_stored_write_async(session->stored, file, TRUE, NULL, on_job_over, session);
        return;
    }
    g_clear_object(&session->gallery);
    session->gallery = cs_gallery_new(cs_edit_mode_get_editor(session->bench));
    if (roll(session, 4) == 0)
        cs_gallery_generate(
            session->gallery,
            &(CsOrder){
                SIDE, SIDE, { 3, 5 }, CS_ANY_DIFFICULTY, .seed = (uint64_t)roll(session, 99) });
    else
        cs_gallery_suggest(session->gallery, roll(session, CS_SUGGEST_ENDS + 1), NULL, 1);
}

static void take_proposal(Session *session)
{
    g_autoptr(CsGallery) gallery = g_steal_pointer(&session->gallery);
    g_autoptr(CsProposal) first =
        gallery ? g_list_model_get_item(cs_gallery_get_proposals(gallery), 0) : NULL;

    if (first == NULL)
        return;
    cs_proposal_set_picked(first, TRUE);
    g_free(cs_gallery_accept(gallery, NULL));
}

static void cancel_jobs(Session *session)
{
    cs_solution_stop(cs_edit_mode_get_solution(session->bench));
    take_proposal(session);
    if (roll(session, 12) == 0)
        open_another(session);
}

static void let_time_pass(Session *session)
{
    CsSolution *solution = cs_edit_mode_get_solution(session->bench);

    if (roll(session, 40) == 0)
        RUN_UNTIL(!cs_test_flag(solution, "busy"));
    g_main_context_iteration(NULL, FALSE);
}

static void run_session(Session *session)
{
    static void (*const actions[])(Session *) = {
        use_pointer, use_pointer, reshape,     rearrange,     undo_or_redo,  look,
        play,        start_job,   cancel_jobs, let_time_pass, let_time_pass, let_time_pass,
    };

    open_another(session);
    for (int i = 0; i < ACTIONS; i++) {
        actions[roll(session, G_N_ELEMENTS(actions))](session);
        check_verdict(session);
    }
    while (cs_document_can_undo(session->document))
        cs_document_undo(session->document);

    g_autoptr(GBytes) last = content_of(session->document);

    g_assert_true(g_bytes_equal(last, session->first));
}

/* With its jobs still running. */
static void close_session(Session *session)
{
    g_autoptr(CsStored) stored = session->stored;
    g_autoptr(CsPlayRecords) records = session->records;

    g_clear_object(&session->gallery);
    cs_stored_close(stored);
    g_clear_object(&session->game);
    g_assert_finalize_object(session->bench);
    g_assert_finalize_object(session->answers);
    g_bytes_unref(session->first);
    RUN_UNTIL(session->jobs == 0);
    cs_job_finish_writes();
    cs_autosave_finish_all();
}

static void test_undoing_everything_restores_the_document(void)
{
    g_autoptr(GFile) records = cs_user_data_file("progress.json");
    int answers_checked = 0;

    for (uint64_t seed = 1; seed <= SESSIONS; seed++) {
        Session session = { .random = { seed },
                            .answers = cs_verdict_queue_new(),
                            .records = cs_play_records_new(records) };

        session.stored = CS_STORED(cs_curling_session_new(session.records));
        session.document = cs_curling_session_get_document(CS_CURLING_SESSION(session.stored));
        session.bench = cs_edit_mode_new(session.document);
        run_session(&session);
        close_session(&session);
        answers_checked += session.answers_checked;
    }
    g_assert_cmpint(answers_checked, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/random-actions/undoing-everything-restores-the-document",
                    test_undoing_everything_restores_the_document);
    return g_test_run();
}
