/* The colours that both games share, in each style of the desktop. */
#pragma once

#include <cairo.h>
#include <stdbool.h>

/* All false is the light style. */
typedef struct {
    bool dark;
    bool high_contrast;
    bool paper; /* flat colours that use little ink and read in grey; overrides the other two */
} CsTheme;

#define CS_THEME_LIGHT ((CsTheme){ .dark = false })
#define CS_THEME_DARK ((CsTheme){ .dark = true })
#define CS_THEME_PAPER ((CsTheme){ .paper = true })

typedef struct {
    double red;
    double green;
    double blue;
    double alpha;
} CsColor;

/* An initialiser for an opaque colour, from 0xRRGGBB. */
#define CS_RGB(hex)                                                                                \
    {                                                                                              \
        ((hex) >> 16) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex)&0xff) / 255.0, 1              \
    }
#define CS_COLOR(hex) ((CsColor)CS_RGB(hex))

typedef struct {
    CsColor frame;
    CsColor on_frame; /* coordinates written on the frame */
    CsColor ice;
    CsColor ice_shade; /* alternate squares, and the far end of the ice's sheen */
    CsColor grid;
    CsColor ink; /* text and outlines on the ice */
    CsColor block;
    CsColor accent; /* cursor and selection */
    CsColor red;
    CsColor blue;
    CsColor green;
    CsColor amber;
    CsColor on_color; /* text on the ink, the accent or any of the four colours above */
} CsPalette;

const CsPalette *cs_theme_palette(CsTheme theme);

/* Whether to draw outlines in place of gradients and shadows. */
bool cs_theme_is_flat(CsTheme theme);

bool cs_theme_equal(CsTheme a, CsTheme b);

/* An amount of 0 gives from, and 1 gives to. */
CsColor cs_color_mix(CsColor from, CsColor to, double amount);

/* Towards white for an amount up to 1, towards black for one down to -1. */
CsColor cs_color_shade(CsColor color, double amount);

CsColor cs_color_with_alpha(CsColor color, double alpha);

void cs_set_color(cairo_t *cr, CsColor color);
