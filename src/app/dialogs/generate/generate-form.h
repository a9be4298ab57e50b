/* What to generate. It has rows for the puzzle's own parameters, and remembers its settings for
 * each puzzle.
 *
 * Signals:
 *   changed ()  any of the settings has */
#pragma once

#include "app/session/workspace.h"
#include "lib/setter/options.h"

#include <adwaita.h>

typedef struct {
  GsGeneratorOptions options; /* borrows the next two */
  mpz_t answer;
  GsBoard *from;
  gboolean is_test_set;
  guint count;
  guint32 seed;
} GsGenerateRequest;

void gs_generate_request_free (GsGenerateRequest *self);

#define GS_TYPE_GENERATE_FORM (gs_generate_form_get_type ())
G_DECLARE_FINAL_TYPE (GsGenerateForm, gs_generate_form, GS, GENERATE_FORM, AdwBin)

/* For a workspace whose puzzle has a setter. */
GsGenerateForm *gs_generate_form_new (GsWorkspace *workspace);

/* NULL, with what to tell the user, if the form is not filled in properly. */
GsGenerateRequest *gs_generate_form_read (GsGenerateForm *self, GError **error);

void gs_generate_form_change_seed (GsGenerateForm *self);
void gs_generate_form_remember (GsGenerateForm *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsGenerateRequest, gs_generate_request_free)
