#include "render/theme.h"

static const CsPalette light = {
    .frame = CS_RGB(0x2c4763),
    .on_frame = CS_RGB(0xdcebf7),
    .ice = CS_RGB(0xf6fbfe),
    .ice_shade = CS_RGB(0xd8eaf6),
    .grid = CS_RGB(0xb7d2e5),
    .ink = CS_RGB(0x17293c),
    .block = CS_RGB(0x5b93c7),
    .accent = CS_RGB(0x1c71d8),
    .red = CS_RGB(0xd62a35),
    .blue = CS_RGB(0x1b5fc1),
    .green = CS_RGB(0x15834f),
    .amber = CS_RGB(0xb85a00),
    .on_color = CS_RGB(0xffffff),
};

static const CsPalette dark = {
    .frame = CS_RGB(0x3b5069),
    .on_frame = CS_RGB(0xd3e2f0),
    .ice = CS_RGB(0x1e3044),
    .ice_shade = CS_RGB(0x142130),
    .grid = CS_RGB(0x30475f),
    .ink = CS_RGB(0xe9f2fa),
    .block = CS_RGB(0x4f83b5),
    .accent = CS_RGB(0x8cc0ff),
    .red = CS_RGB(0xff7770),
    .blue = CS_RGB(0x6aaaff),
    .green = CS_RGB(0x5fdc98),
    .amber = CS_RGB(0xffb454),
    .on_color = CS_RGB(0x0e1823),
};

static const CsPalette light_high_contrast = {
    .frame = CS_RGB(0x000000),
    .on_frame = CS_RGB(0xffffff),
    .ice = CS_RGB(0xffffff),
    .ice_shade = CS_RGB(0xe2e8ee),
    .grid = CS_RGB(0x77828d),
    .ink = CS_RGB(0x000000),
    .block = CS_RGB(0x27476b),
    .accent = CS_RGB(0x0046c8),
    .red = CS_RGB(0xb50014),
    .blue = CS_RGB(0x0040b0),
    .green = CS_RGB(0x006632),
    .amber = CS_RGB(0x8a4100),
    .on_color = CS_RGB(0xffffff),
};

static const CsPalette dark_high_contrast = {
    .frame = CS_RGB(0xe8e8e8),
    .on_frame = CS_RGB(0x000000),
    .ice = CS_RGB(0x000000),
    .ice_shade = CS_RGB(0x20262d),
    .grid = CS_RGB(0x6b7681),
    .ink = CS_RGB(0xffffff),
    .block = CS_RGB(0x9cc4ea),
    .accent = CS_RGB(0x7fd4ff),
    .red = CS_RGB(0xff8a85),
    .blue = CS_RGB(0x82b9ff),
    .green = CS_RGB(0x66f0a4),
    .amber = CS_RGB(0xffc861),
    .on_color = CS_RGB(0x000000),
};

static const CsPalette paper = {
    .frame = CS_RGB(0x2c4763),
    .on_frame = CS_RGB(0xffffff),
    .ice = CS_RGB(0xffffff),
    .ice_shade = CS_RGB(0xedf2f6),
    .grid = CS_RGB(0x8d9dab),
    .ink = CS_RGB(0x17293c),
    .block = CS_RGB(0x8fb4d6),
    .accent = CS_RGB(0x1c71d8),
    .red = CS_RGB(0xb81d2a),
    .blue = CS_RGB(0x1b5fc1),
    .green = CS_RGB(0x15834f),
    .amber = CS_RGB(0xb85a00),
    .on_color = CS_RGB(0xffffff),
};

const CsPalette *cs_theme_palette(CsTheme theme)
{
    if (theme.paper)
        return &paper;
    if (theme.high_contrast)
        return theme.dark ? &dark_high_contrast : &light_high_contrast;
    return theme.dark ? &dark : &light;
}

bool cs_theme_is_flat(CsTheme theme)
{
    return theme.paper || theme.high_contrast;
}

bool cs_theme_equal(CsTheme a, CsTheme b)
{
    return a.dark == b.dark && a.high_contrast == b.high_contrast && a.paper == b.paper;
}

CsColor cs_color_mix(CsColor from, CsColor to, double amount)
{
    return (CsColor){
        from.red + (to.red - from.red) * amount,
        from.green + (to.green - from.green) * amount,
        from.blue + (to.blue - from.blue) * amount,
        from.alpha + (to.alpha - from.alpha) * amount,
    };
}

CsColor cs_color_shade(CsColor color, double amount)
{
    if (amount < 0)
        return cs_color_mix(color, (CsColor){ 0, 0, 0, color.alpha }, -amount);
    return cs_color_mix(color, (CsColor){ 1, 1, 1, color.alpha }, amount);
}

CsColor cs_color_with_alpha(CsColor color, double alpha)
{
    color.alpha = alpha;
    return color;
}

void cs_set_color(cairo_t *cr, CsColor color)
{
    cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha);
}
