#include "lib/princesses/sweep/residues.h"

/* How far the largest primes below 2^31 are from it. */
static const guint16 prime_gaps[GS_MAX_MODULI] = {
  1, 19, 61, 69, 85, 99, 105, 151, 159, 171, 225, 249, 295, 325, 379, 399, 411, 469, 477, 511,
};

void
gs_moduli_init (GsModuli *self)
{
  g_auto (GsCount) product = GS_COUNT_INIT (product);
  g_auto (GsCount) inverse = GS_COUNT_INIT (inverse);

  mpz_set_ui (product, 1);
  for (guint i = 0; i < GS_MAX_MODULI; i++) {
    self->primes[i] = (1U << 31) - prime_gaps[i];
    mpz_set_ui (inverse, self->primes[i]);
    if (!mpz_invert (inverse, product, inverse))
      g_assert_not_reached ();
    self->inverses[i] = (guint32) mpz_get_ui (inverse);
    mpz_mul_ui (product, product, self->primes[i]);
  }
}

guint
gs_moduli_count_for (double bound)
{
  const double safely_below_any_prime = 0.98 * 0x1p31;
  guint n_moduli = 1;

  for (; bound >= safely_below_any_prime; bound /= safely_below_any_prime)
    n_moduli++;
  g_assert (n_moduli <= GS_MAX_MODULI);
  return n_moduli;
}

/* Garner's method: finds the number's digits in the mixed radix of the primes. */
void
gs_moduli_combine (const GsModuli *self, const guint32 *residues, guint n_moduli, mpz_t count)
{
  guint32 digits[GS_MAX_MODULI];

  for (guint i = 0; i < n_moduli; i++) {
    guint64 prime = self->primes[i];
    guint64 so_far = 0;

    for (guint j = i; j-- > 0;)
      so_far = (so_far * self->primes[j] + digits[j]) % prime;
    digits[i] = (guint32) ((residues[i] + prime - so_far) * self->inverses[i] % prime);
  }
  mpz_set_ui (count, 0);
  for (guint i = n_moduli; i-- > 0;) {
    mpz_mul_ui (count, count, self->primes[i]);
    mpz_add_ui (count, count, digits[i]);
  }
}
