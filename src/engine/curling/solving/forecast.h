/* A lower bound for one position, worked out forwards from the stone and the blocks that still
 * stand. It costs as much as a hundred positions of the search, and among walls is far stronger
 * than the bounds of bounds.h, which let the stone through gaps from sides that it can't get to.
 *
 * It follows every cell that the stone could rest on after each throw. A block always may stop the
 * stone. Once some throw has hit it, it also may let the stone through: from the next throw on in
 * the direction of the hit, a throw later in the opposite one, and two throws later across.
 *
 * Why that is safe. Suppose that the first n throws of a real game are among those followed. Every
 * gap that the next one enters was broken by one of them, and the stone has needed at least those
 * delays to come to the gap's side. The block that it hits may stop it. So it is followed too.
 *
 * It ends early once no block that may have broken is near enough to the goal, by bounds.h, for the
 * throws that are left. A real game's gaps are among those blocks, so it would be cut off there. */
#pragma once

#include "engine/curling/rules/throw.h"
#include "engine/curling/solving/position.h"

/* What all the forecasts for one board share. Its sets of cells have their rows in the order of the
 * path's sheets, so that they load as vectors. A row costs the same however long it is, so a tall
 * board is laid on its side. */
typedef struct {
    uint16_t places[CS_MAX_CELLS]; /* of each cell in those sets */
    int height;
    int goal; /* its place */
    CsCells cells;
    CsCells blocks;
    CsCells near[CS_MAX_THROWS + 1]; /* the blocks with a bound of at most so many throws */
} CsForecaster;

static inline void cs_forecaster_add(const CsForecaster *forecaster, CsCells *cells, int cell)
{
    cs_cells_add(cells, cs_cell_point(forecaster->places[cell]));
}

typedef enum {
    CS_FORECAST_HOPEFUL,
    CS_FORECAST_TOO_FAR, /* no solution within the throws left */
    CS_FORECAST_LOST,    /* none at any length */
} CsForecastOutcome;

typedef struct {
    CsForecastOutcome outcome;
    int cost; /* in positions of the search, and the same on every vector path */
} CsForecast;

/* The bounds must reach to `limit`. A forecaster serves only the path that has set it up. */
typedef void CsForecasterInit(CsForecaster *forecaster, const CsBoard *board,
                              const CsBounds *bounds, int limit);

CsForecasterInit CS_FOR_EVERY_PATH(cs_forecaster_init);

/* Asks whether `left` throws may do, which is from 1 to the limit. The blocks of `broken` are gone.
 * Those of `open`, which include them, may be gone. Both are made with cs_forecaster_add(). */
typedef CsForecast CsForecastCompute(const CsForecaster *forecaster, const CsCells *broken,
                                     const CsCells *open, int stone, int left);

CsForecastCompute CS_FOR_EVERY_PATH(cs_forecast);
