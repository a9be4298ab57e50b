#include "app/shell/judge-actions.h"

#include "app/dialogs/generate/generate-dialog.h"
#include "app/dialogs/test/test-dialog.h"

static void
test_solution (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gs_show_test_dialog (window);
}

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gs_show_generate_dialog (window);
}

void
gs_judge_actions_install (GsWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "test-solution", .activate = test_solution },
    { .name = "generate", .activate = generate },
  };

  gs_window_add_document_actions (window, actions, G_N_ELEMENTS (actions));
}
