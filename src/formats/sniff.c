#include "formats/sniff.h"

#include "formats/json-scan.h"
#include "formats/text.h"

CsFileKind cs_sniff(GBytes *bytes)
{
    g_return_val_if_fail(bytes != NULL, CS_FILE_CURLING);

    g_autoptr(GBytes) text = cs_text_decode(bytes, NULL);
    if (text != NULL && cs_json_scan_member_is(text, "format", CS_CHECKERS_FORMAT))
        return CS_FILE_CHECKERS;
    return CS_FILE_CURLING;
}
