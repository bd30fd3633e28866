#include "app/curling/page.h"

struct _CsCurlingPage {
    CsPage parent_instance;
};

G_DEFINE_FINAL_TYPE(CsCurlingPage, cs_curling_page, CS_TYPE_PAGE)

static void cs_curling_page_class_init(CsCurlingPageClass *klass)
{
}

static void cs_curling_page_init(CsCurlingPage *self)
{
    cs_page_install_actions(CS_PAGE(self), "curling", NULL, 0);
}
