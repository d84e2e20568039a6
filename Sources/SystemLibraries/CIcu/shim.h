// The ICU that comes with Foundation, for the formatters that Foundation on Linux leaves out. Its names are macros,
// which Swift cannot call. Each function returns the length of its text, which is whole if that is within `room`.
#include <_foundation_unicode/ulistformatter.h>
#include <_foundation_unicode/unumberformatter.h>
#include <_foundation_unicode/ureldatefmt.h>

// A skeleton is ICU's way to describe a format, as in "unit/kilogram unit-width-short".
static inline UNumberFormatter *icu_open_numbers(const char *locale, const uint16_t *skeleton, int length) {
    UErrorCode error = U_ZERO_ERROR;
    return unumf_openForSkeletonAndLocale(skeleton, length, locale, &error);
}

static inline void icu_close_numbers(UNumberFormatter *formatter) { unumf_close(formatter); }

static inline int icu_number(const UNumberFormatter *formatter, double value, uint16_t *text, int room) {
    UErrorCode error = U_ZERO_ERROR;
    UFormattedNumber *result = unumf_openResult(&error);
    unumf_formatDouble(formatter, value, result, &error);
    int count = unumf_resultToString(result, text, room, &error);
    unumf_closeResult(result);
    return count;
}

// `unit` counts from years, by way of quarters, down to seconds. `width` is 0 for the longest form, and up to 2.
static inline int icu_relative(const char *locale, int width, int is_named, int starts_sentence, double offset,
                               int unit, uint16_t *text, int room) {
    UErrorCode error = U_ZERO_ERROR;
    UDisplayContext context =
        starts_sentence ? UDISPCTX_CAPITALIZATION_FOR_BEGINNING_OF_SENTENCE : UDISPCTX_CAPITALIZATION_NONE;
    URelativeDateTimeFormatter *formatter = ureldatefmt_open(locale, NULL, width, context, &error);
    int count = (is_named ? ureldatefmt_format : ureldatefmt_formatNumeric)(formatter, offset, unit, text, room, &error);
    ureldatefmt_close(formatter);
    return count;
}

// Joins amounts, as in "1 hour, 5 minutes". They follow one another in `items`.
static inline int icu_amounts(const char *locale, int width, const uint16_t *items, const int *lengths, int item_count,
                              uint16_t *text, int room) {
    const UChar *starts[item_count + 1];
    for (int index = 0; index < item_count; items += lengths[index++]) starts[index] = items;
    UErrorCode error = U_ZERO_ERROR;
    UListFormatter *formatter = ulistfmt_openForType(locale, ULISTFMT_TYPE_UNITS, width, &error);
    int count = ulistfmt_format(formatter, starts, lengths, item_count, text, room, &error);
    ulistfmt_close(formatter);
    return count;
}
