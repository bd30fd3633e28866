/* The lines of the Universal Game Interface, read into commands. Nothing here does I/O. */
#pragma once

#include "engine/checkers/opponent/player.h"

#include <glib.h>

/* The value that stands for an empty string. */
#define CS_UGI_EMPTY "<empty>"

#define CS_UGI_ERROR (cs_ugi_error_quark())
GQuark cs_ugi_error_quark(void);

enum {
    CS_UGI_ERROR_BAD_LINE,
};

enum {
    CS_UGI_MAX_LINE = 1 << 16, /* in bytes; the longest game takes about 1,300 */
    CS_UGI_MAX_PATH = 1024,
    CS_UGI_MAX_PERFT_DEPTH = 20,
    CS_UGI_SEED_BY_GAME = -1, /* games differ from each other, but a whole run repeats */
    CS_UGI_MAX_SEED = G_MAXINT32,
    CS_UGI_NO_LIMIT = -1,
};

typedef enum {
    CS_UGI_BLANK,
    CS_UGI_UGI,
    CS_UGI_IS_READY,
    CS_UGI_SET_HASH,
    CS_UGI_SET_THREADS,
    CS_UGI_SET_NETWORK,
    CS_UGI_SET_OPTION, /* any other */
    CS_UGI_NEW_GAME,
    CS_UGI_POSITION,
    CS_UGI_GO,
    CS_UGI_STOP,
    CS_UGI_QUERY_P1_TURN,
    CS_UGI_QUERY_GAME_OVER,
    CS_UGI_QUERY_RESULT,
    CS_UGI_QUERY_FEN,
    CS_UGI_PERFT,
    CS_UGI_QUIT,
} CsUgiKind;

/* Everything that commands can change. */
typedef struct {
    CsCheckersPosition position; /* which holds the variant */
    CsCheckersLevel level;
    int threads;
    int hash_mib;
    int seed;
    guint64 games_begun;
    gboolean position_refused; /* the runner is in a game that the engine could not follow */
} CsUgiState;

/* Each number is CS_UGI_NO_LIMIT unless it was given. Times are in milliseconds. */
typedef struct {
    gint64 move_time;
    gint64 depth;
    gint64 nodes;
    gint64 clock[2]; /* by CsCheckersSide */
    gint64 increment[2];
    gint64 moves_to_go;
    gboolean infinite;
} CsUgiLimits;

typedef struct {
    CsUgiKind kind;
    CsUgiState state;   /* as the command leaves it */
    CsUgiLimits limits; /* for CS_UGI_GO */
    int perft_depth;
    char network_path[CS_UGI_MAX_PATH + 1]; /* empty for the variants' own networks */
} CsUgiCommand;

CsUgiState cs_ugi_initial_state(void);

/* Takes any bytes. The error's message is one line of printable ASCII. The command's state is set
 * even then. */
gboolean cs_ugi_read_command(const char *line, gsize length, const CsUgiState *state,
                             CsUgiCommand *command, GError **error);
