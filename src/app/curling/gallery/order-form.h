/* The fields of an order for the generator, which it remembers for next time. */
#pragma once

#include "engine/curling/making/generator.h"

#include <adwaita.h>

/* Signal "ordered": a field has changed. */
#define CS_TYPE_ORDER_FORM (cs_order_form_get_type())
G_DECLARE_FINAL_TYPE(CsOrderForm, cs_order_form, CS, ORDER_FORM, AdwBin)

CsOrder cs_order_form_get_order(CsOrderForm *self);
