#include "lib/base/count.h"

static void
test_parse_and_format (void)
{
  static const char *const readable[] = { "0", "999", "3,546", "1,590,209,301,628,855,065,200" };
  static const char *const unreadable[] = { "", "-1", "1,5", ",123", "1,2345", "12 x", "1.000" };
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  for (guint i = 0; i < G_N_ELEMENTS (readable); i++) {
    g_assert_true (gs_count_parse (count, readable[i]));

    g_autofree char *text = gs_count_format (count);
    g_assert_cmpstr (text, ==, readable[i]);
  }
  for (guint i = 0; i < G_N_ELEMENTS (unreadable); i++)
    g_assert_false (gs_count_parse (count, unreadable[i]));

  mpz_set_si (count, -123456);

  g_autofree char *grouped = gs_count_format (count);
  g_autofree char *plain = gs_count_to_string (count);
  g_assert_cmpstr (grouped, ==, "-123,456");
  g_assert_cmpstr (plain, ==, "-123456");
}

static void
test_long_counts_are_rounded (void)
{
  static const char *const counts[][3] = {
    { "999999", "999999", "999,999" },
    { "1249999", "1.2e6", "1.2e6" },
    { "1250000", "1.3e6", "1.3e6" },
    { "9960000000000000000000000000000000000000", "1.0e40", "1.0e40" },
  };
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++) {
    g_assert_true (gs_count_parse (count, counts[i][0]));

    g_autofree char *plain = gs_count_to_short_string (count, 6);
    g_autofree char *grouped = gs_count_format_short (count, 6);

    g_assert_cmpstr (plain, ==, counts[i][1]);
    g_assert_cmpstr (grouped, ==, counts[i][2]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/count/parse-and-format", test_parse_and_format);
  g_test_add_func ("/count/long-counts-are-rounded", test_long_counts_are_rounded);
  return g_test_run ();
}
