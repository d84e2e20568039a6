#include "events.h"

static uint32_t bits_of(const struct wl_array *numbers) {
    uint32_t bits = 0;
    for (size_t i = 0; i < numbers->size / sizeof(uint32_t); i++) {
        uint32_t number = ((const uint32_t *)numbers->data)[i];
        if (number < 32) bits |= 1u << number;
    }
    return bits;
}

static void released(void *tag, struct wl_buffer *b) { EMIT(BufferReleased); }

const struct wl_buffer_listener shim_buffer = {.release = released};

static void output_done(void *tag, struct wl_output *o) { EMIT(Done); }
static void output_scale(void *tag, struct wl_output *o, int32_t scale) { EMIT(OutputScale, .value = (uint32_t)scale); }

const struct wl_output_listener shim_output = {
    .geometry = IGNORED, .mode = IGNORED, .done = output_done, .scale = output_scale};

static void entered(void *tag, struct wl_surface *s, struct wl_output *o) { EMIT(SurfaceEntered, .object = o); }
static void left(void *tag, struct wl_surface *s, struct wl_output *o) { EMIT(SurfaceLeft, .object = o); }

const struct wl_surface_listener shim_surface = {.enter = entered, .leave = left};

static void preferred_scale(void *tag, struct wp_fractional_scale_v1 *f, uint32_t scale) {
    EMIT(PreferredScale, .value = scale);
}

const struct wp_fractional_scale_v1_listener shim_fractional_scale = {.preferred_scale = preferred_scale};

static void presented(void *tag, struct wp_presentation_feedback *f, uint32_t seconds_high, uint32_t seconds_low,
                      uint32_t nanoseconds, uint32_t refresh, uint32_t count_high, uint32_t count_low, uint32_t flags) {
    EMIT(Presented, .value = refresh);
}
static void discarded(void *tag, struct wp_presentation_feedback *f) { EMIT(Discarded); }

const struct wp_presentation_feedback_listener shim_feedback = {
    .sync_output = IGNORED, .presented = presented, .discarded = discarded};

static void ping(void *tag, struct xdg_wm_base *b, uint32_t serial) { EMIT(Ping, .serial = serial); }

const struct xdg_wm_base_listener shim_wm_base = {.ping = ping};

static void configure(void *tag, struct xdg_surface *s, uint32_t serial) { EMIT(Configure, .serial = serial); }

const struct xdg_surface_listener shim_xdg_surface = {.configure = configure};

static void window_state(void *tag, struct xdg_toplevel *t, int32_t width, int32_t height, struct wl_array *states) {
    EMIT(WindowState, .x = width, .y = height, .value = bits_of(states));
}
static void window_bounds(void *tag, struct xdg_toplevel *t, int32_t width, int32_t height) {
    EMIT(WindowBounds, .x = width, .y = height);
}
static void window_abilities(void *tag, struct xdg_toplevel *t, struct wl_array *capabilities) {
    EMIT(WindowAbilities, .value = bits_of(capabilities));
}
static void window_close(void *tag, struct xdg_toplevel *t) { EMIT(Close); }

const struct xdg_toplevel_listener shim_toplevel = {
    .configure = window_state, .close = window_close, .configure_bounds = window_bounds,
    .wm_capabilities = window_abilities};

static void decoration_mode(void *tag, struct zxdg_toplevel_decoration_v1 *d, uint32_t mode) {
    EMIT(DecorationMode, .value = mode);
}

const struct zxdg_toplevel_decoration_v1_listener shim_decoration = {.configure = decoration_mode};
