#pragma once

#include "wayland_shim.h"

// Listeners take many arguments that we have no use for.
#pragma clang diagnostic ignored "-Wunused-parameter"

void shim_emit(void *tag, ShimEvent event);

/// Emits an event from a listener whose first argument is named `tag`.
#define EMIT(kind_, ...) shim_emit(tag, (ShimEvent){.kind = ShimEvent##kind_, __VA_ARGS__})
#define AT(x_, y_) .x = wl_fixed_to_double(x_), .y = wl_fixed_to_double(y_)

/// libwayland aborts on a null member, so events that we do not need go here. Callers clean up the arguments.
void shim_ignore(void);
#define IGNORED ((void *)shim_ignore)

extern const struct wl_registry_listener shim_registry;
extern const struct wl_callback_listener shim_callback;
extern const struct wl_buffer_listener shim_buffer;
extern const struct wl_output_listener shim_output;
extern const struct wl_surface_listener shim_surface;
extern const struct wp_fractional_scale_v1_listener shim_fractional_scale;
extern const struct wp_presentation_feedback_listener shim_feedback;
extern const struct xdg_wm_base_listener shim_wm_base;
extern const struct xdg_surface_listener shim_xdg_surface;
extern const struct xdg_toplevel_listener shim_toplevel;
extern const struct zxdg_toplevel_decoration_v1_listener shim_decoration;
extern const struct wl_seat_listener shim_seat;
extern const struct wl_touch_listener shim_touch;
extern const struct wl_pointer_listener shim_pointer;
extern const struct wl_keyboard_listener shim_keyboard;
extern const struct zwp_pointer_gesture_pinch_v1_listener shim_pinch;
extern const struct zwp_tablet_seat_v2_listener shim_tablet_seat;
