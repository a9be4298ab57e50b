#include "app/shell/keys.h"

typedef struct {
  const char *trigger;
  const char *action;
} Shortcut;

/* These are not application accelerators, which would take Ctrl+C and Ctrl+Z from text fields.
 * A window sees a key last. */
static const Shortcut shortcuts[] = {
  { "<Control>n", "win.new" },
  { "<Control>o", "win.open" },
  { "<Control>s", "win.save" },
  { "<Control><Shift>s", "win.save-as" },
  { "<Control>e", "win.export" },
  { "<Control>p", "win.print" },
  { "<Control><Shift>c", "win.copy-picture" },
  { "<Control>g", "win.generate" },
  { "<Control>r", "win.test-solution" },
  { "<Alt>Return", "win.properties" },
  { "F1", "win.rules" },
  { "<Control>question", "win.shortcuts" },
  { "<Control>w", "window.close" },
  { "<Control>q", "app.quit" },

  { "<Control>z", "board.undo" },
  { "<Control><Shift>z|<Control>y", "board.redo" },
  { "<Control>x", "board.cut" },
  { "<Control>c", "board.copy" },
  { "<Control>v", "win.paste" },
  { "<Control>a", "board.select-all" },
  { "Delete|KP_Delete|BackSpace", "board.erase" },
  { "<Control>1", "board.mode::answer" },
  { "<Control>2", "board.mode::what-if" },
  { "<Control>3", "board.view::play" },
  { "<Control>4", "board.mode::off" },
  { "<Alt>1", "board.view::design" },
  { "<Alt>2", "board.view::play" },
  { "<Alt>3", "board.view::contest" },

  { "<Control>t", "case.add" },
  { "<Control>d", "case.duplicate" },
  { "F2", "win.case-details" },

  { "<Control>plus|<Control>equal|<Control>KP_Add", "view.zoom-in" },
  { "<Control>minus|<Control>KP_Subtract", "view.zoom-out" },
  { "<Control>0|<Control>KP_0", "view.zoom-fit" },
  { "F5", "view.watch-search" },
  { "F9", "view.cases" },
  { "<Shift>F9", "view.answer" },
};

/* The window sees these first, or a list with the focus would take them to scroll. */
static const Shortcut paging[] = {
  { "<Control>Page_Up", "case.show(-1)" },
  { "<Control>Page_Down", "case.show(1)" },
  { "<Control><Shift>Page_Up", "case.move-up" },
  { "<Control><Shift>Page_Down", "case.move-down" },
};

/* Keys pressed with no modifier but Shift. A cell's own character comes before these. The board's
 * actions and the game's are never enabled together, so they can share a key. */
static const struct {
  char character;
  const char *action;
} characters[] = {
  { 'b', "board.tool::brush" },
  { 'p', "board.tool::rectangle" },
  { 'f', "board.tool::fill" },
  { 'r', "board.tool::select" },
  { 'h', "board.transform::flip-horizontal" },
  { 'v', "board.transform::flip-vertical" },
  { 'z', "board.transform::turn-clockwise" },
  { 'Z', "board.transform::turn-anticlockwise" },
  { 'e', "view.explain" },
  { 'u', "view.make-unique" },
  { '[', "board.step(-1)" },
  { ']', "board.step(1)" },
  { 'h', "game.hint" },
  { 'm', "game.note" },
  { 'n', "game.next" },
};

static gboolean
activate (GtkWidget *window, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  return g_action_parse_detailed_name (detailed_action, &name, &target, NULL) &&
         gtk_widget_activate_action_variant (window, name, target);
}

static gboolean
shortcut_pressed (GtkWidget *window, GVariant *arguments, gpointer detailed_action)
{
  return activate (window, detailed_action);
}

/* The ASCII character on a key, whichever layout is active; or 0. */
static char
latin_character (GdkDisplay *display, guint keyval, guint keycode)
{
  /* What the keys A to Z give on a Korean two-set keyboard. */
  static const char jamo[] = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
  gunichar character = gdk_keyval_to_unicode (keyval);

  if (character < 0x80)
    return (char) character;

  const char *korean = g_utf8_strchr (jamo, -1, character);
  g_autofree guint *keyvals = NULL;
  int n_keyvals = 0;

  if (korean != NULL)
    return (char) ('a' + g_utf8_pointer_to_offset (jamo, korean));
  gdk_display_map_keycode (display, keycode, NULL, &keyvals, &n_keyvals);
  for (int i = 0; i < n_keyvals; i++) {
    if (keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return (char) keyvals[i];
  }
  return 0;
}

static gboolean
key_pressed (GtkWidget *window, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GsWorkspace *workspace = gs_window_get_workspace (GS_WINDOW (window));

  if (workspace == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)))
    return FALSE;

  char character = latin_character (gtk_widget_get_display (window), keyval, keycode);
  char value[] = { g_ascii_toupper (character), '\0' };
  gboolean handled = FALSE;

  if (gs_kind_has_cell (gs_workspace_get_kind (workspace), value[0]))
    return gtk_widget_activate_action (window, "board.write", "s", value);

  /* Shift decides the case, not Caps Lock. */
  character = (char) (modifiers & GDK_SHIFT_MASK ? value[0] : g_ascii_tolower (character));
  for (guint i = 0; i < G_N_ELEMENTS (characters); i++) {
    if (characters[i].character == character)
      handled |= activate (window, characters[i].action);
  }
  return handled;
}

static void
add_shortcuts (GsWindow *window, const Shortcut *table, guint length, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < length; i++) {
    GtkShortcutAction *action =
        gtk_callback_action_new (shortcut_pressed, (gpointer) table[i].action, NULL);

    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (table[i].trigger), action));
  }
  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

void
gs_keys_install (GsWindow *window)
{
  GtkEventController *plain_keys = gtk_event_controller_key_new ();

  add_shortcuts (window, shortcuts, G_N_ELEMENTS (shortcuts), GTK_PHASE_BUBBLE);
  add_shortcuts (window, paging, G_N_ELEMENTS (paging), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (plain_keys, "key-pressed", G_CALLBACK (key_pressed), window);
  gtk_widget_add_controller (GTK_WIDGET (window), plain_keys);
}
