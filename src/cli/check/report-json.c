#include "cli/check/causes.h"
#include "cli/check/report.h"
#include "cli/io.h"
#include "formats/json.h"

enum {
    OUTPUT_SHOWN = 1000, /* bytes */
};

static const char *const verdicts[] = {
    [CS_FAULT_NONE] = "right",
    [CS_FAULT_FLOOD] = "too-much-output",
    [CS_FAULT_MEMORY] = "too-much-memory",
    [CS_FAULT_TIME] = "out-of-time",
    [CS_FAULT_CRASH] = "crash",
    [CS_FAULT_EXIT_STATUS] = "exit-status",
    [CS_FAULT_STRAY_TEXT] = "stray-output",
    [CS_FAULT_TOO_FEW_LINES] = "too-few-lines",
    [CS_FAULT_TOO_MANY_LINES] = "too-many-lines",
    [CS_FAULT_WRONG_ANSWER] = "wrong-answer",
};

static void add_text(GString *json, const char *member, const char *text)
{
    g_string_append_printf(json, ",\"%s\":", member);
    if (text != NULL)
        cs_json_write_string(json, text);
    else
        g_string_append(json, "null");
}

static void add_failure(GString *json, const CsVerdict *verdict)
{
    const GString *printed = verdict->execution->output;
    g_autoptr(GBytes) bytes = cs_suite_to_judge_text(&verdict->run);
    g_autofree char *input = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autofree char *output = g_utf8_make_valid(printed->str, MIN(printed->len, OUTPUT_SHOWN));
    g_autoptr(GString) expected = g_string_new(NULL);

    for (int i = 0; i < verdict->run.count; i++)
        g_string_append_printf(expected, "%d\n", verdict->right[i]);

    g_string_append_printf(json, "{\"verdict\":\"%s\"", verdicts[verdict->fault]);
    add_text(json, "input", input);
    add_text(json, "expected", expected->str);
    add_text(json, "output", output);
    g_string_append_c(json, '}');
}

void cs_report_print_json(const CsFindings *findings)
{
    g_autoptr(GString) json = g_string_new(NULL);
    g_autofree char *explanation = cs_cause_describe(findings->cause);

    g_string_printf(json, "{\"verdict\":\"%s\",\"boards\":%d,\"right\":%d",
                    verdicts[findings->whole->fault], findings->whole->run.count,
                    findings->right_count);
    add_text(json, "cause", cs_cause_get_name(findings->cause));
    add_text(json, "explanation", explanation);
    g_string_append(json, ",\"failure\":");
    if (findings->smallest != NULL)
        add_failure(json, findings->smallest);
    else
        g_string_append(json, "null");
    cs_cli_print("%s}\n", json->str);
}
