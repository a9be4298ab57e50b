/* A US keyboard layout, as a DLL for Wine. GTK reads its key tables from one, and Wine 8 has none.
 * The structures are the leading parts of those in Windows' kbd.h. */
#include <windows.h>

typedef struct {
  BYTE key, bits;
} Modifier;

typedef struct {
  BYTE key, follows_caps_lock;
  WCHAR plain, shifted;
} Key;

typedef struct {
  Key *keys;
  BYTE n_levels, key_size;
} KeyTable;

enum {
  N_PUNCTUATION = 12,
  N_LETTERS = 26,
  N_DIGITS = 10,
};

static Modifier modifier_keys[] = { { VK_SHIFT, 1 }, { VK_CONTROL, 2 }, { VK_MENU, 4 }, { 0 } };

static struct {
  Modifier *keys;
  WORD max_bits;
  BYTE levels[2];
} modifiers = { modifier_keys, 1, { 0, 1 } };

static Key keys[N_PUNCTUATION + N_LETTERS + N_DIGITS + 1] = {
  { VK_OEM_1, 0, ';', ':' },  { VK_OEM_2, 0, '/', '?' },     { VK_OEM_3, 0, '`', '~' },
  { VK_OEM_4, 0, '[', '{' },  { VK_OEM_5, 0, '\\', '|' },    { VK_OEM_6, 0, ']', '}' },
  { VK_OEM_7, 0, '\'', '"' }, { VK_OEM_PLUS, 0, '=', '+' },  { VK_OEM_MINUS, 0, '-', '_' },
  { VK_SPACE, 0, ' ', ' ' },  { VK_OEM_COMMA, 0, ',', '<' }, { VK_OEM_PERIOD, 0, '.', '>' },
};
static KeyTable key_tables[] = { { keys, 2, sizeof (Key) }, { 0 } };
static void *layout[16] = { &modifiers, key_tables };

__declspec(dllexport) void *KbdLayerDescriptor (void);

void *
KbdLayerDescriptor (void)
{
  for (int i = 0; i < N_LETTERS; i++)
    keys[N_PUNCTUATION + i] = (Key){ 'A' + i, 1, 'a' + i, 'A' + i };
  for (int i = 0; i < N_DIGITS; i++)
    keys[N_PUNCTUATION + N_LETTERS + i] = (Key){ '0' + i, 0, '0' + i, ")!@#$%^&*("[i] };
  return layout;
}
