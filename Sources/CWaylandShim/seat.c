#include "events.h"

static void capabilities(void *tag, struct wl_seat *s, uint32_t bits) { EMIT(Capabilities, .value = bits); }

const struct wl_seat_listener shim_seat = {.capabilities = capabilities, .name = IGNORED};

// MARK: wl_touch

static void touch_down(void *tag, struct wl_touch *t, uint32_t serial, uint32_t time, struct wl_surface *surface,
                       int32_t id, wl_fixed_t x, wl_fixed_t y) {
    EMIT(TouchDown, .serial = serial, .time = time, .id = id, AT(x, y));
}
static void touch_up(void *tag, struct wl_touch *t, uint32_t serial, uint32_t time, int32_t id) {
    EMIT(TouchUp, .time = time, .id = id);
}
static void touch_motion(void *tag, struct wl_touch *t, uint32_t time, int32_t id, wl_fixed_t x, wl_fixed_t y) {
    EMIT(Motion, .time = time, .id = id, AT(x, y));
}
static void touch_shape(void *tag, struct wl_touch *t, int32_t id, wl_fixed_t major, wl_fixed_t minor) {
    EMIT(TouchShape, .id = id, AT(major, minor));
}
static void touch_frame(void *tag, struct wl_touch *t) { EMIT(Frame); }
static void touch_cancel(void *tag, struct wl_touch *t) { EMIT(TouchCancel); }

const struct wl_touch_listener shim_touch = {
    .down = touch_down, .up = touch_up, .motion = touch_motion, .frame = touch_frame, .cancel = touch_cancel,
    .shape = touch_shape, .orientation = IGNORED};

// MARK: wl_pointer

static void pointer_enter(void *tag, struct wl_pointer *p, uint32_t serial, struct wl_surface *surface, wl_fixed_t x,
                          wl_fixed_t y) {
    EMIT(Enter, .serial = serial, AT(x, y));
}
static void pointer_leave(void *tag, struct wl_pointer *p, uint32_t serial, struct wl_surface *surface) { EMIT(Leave); }
static void pointer_motion(void *tag, struct wl_pointer *p, uint32_t time, wl_fixed_t x, wl_fixed_t y) {
    EMIT(Motion, .time = time, AT(x, y));
}
static void pointer_button(void *tag, struct wl_pointer *p, uint32_t serial, uint32_t time, uint32_t button,
                           uint32_t state) {
    EMIT(Button, .serial = serial, .time = time, .id = (int32_t)button, .value = state);
}
static void pointer_axis(void *tag, struct wl_pointer *p, uint32_t time, uint32_t axis, wl_fixed_t distance) {
    EMIT(Axis, .time = time, .id = (int32_t)axis, AT(distance, 0));
}
static void pointer_axis_source(void *tag, struct wl_pointer *p, uint32_t source) { EMIT(AxisSource, .value = source); }
static void pointer_axis_stop(void *tag, struct wl_pointer *p, uint32_t time, uint32_t axis) {
    EMIT(AxisStop, .time = time);
}
static void pointer_frame(void *tag, struct wl_pointer *p) { EMIT(Frame); }

const struct wl_pointer_listener shim_pointer = {
    .enter = pointer_enter, .leave = pointer_leave, .motion = pointer_motion, .button = pointer_button,
    .axis = pointer_axis, .frame = pointer_frame, .axis_source = pointer_axis_source, .axis_stop = pointer_axis_stop,
    .axis_discrete = IGNORED};

static void pinch_began(void *tag, struct zwp_pointer_gesture_pinch_v1 *p, uint32_t serial, uint32_t time,
                        struct wl_surface *surface, uint32_t fingers) {
    EMIT(PinchBegan, .time = time);
}
static void pinch_changed(void *tag, struct zwp_pointer_gesture_pinch_v1 *p, uint32_t time, wl_fixed_t dx, wl_fixed_t dy,
                          wl_fixed_t scale, wl_fixed_t degrees) {
    EMIT(PinchChanged, .time = time, AT(dx, dy), .pinch = {wl_fixed_to_double(scale), wl_fixed_to_double(degrees)});
}
static void pinch_ended(void *tag, struct zwp_pointer_gesture_pinch_v1 *p, uint32_t serial, uint32_t time,
                        int32_t cancelled) {
    EMIT(PinchEnded, .time = time, .value = cancelled != 0);
}

const struct zwp_pointer_gesture_pinch_v1_listener shim_pinch = {
    .begin = pinch_began, .update = pinch_changed, .end = pinch_ended};

// MARK: wl_keyboard

static void keymap(void *tag, struct wl_keyboard *k, uint32_t format, int32_t descriptor, uint32_t size) {
    EMIT(Keymap, .id = descriptor, .value = format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1 ? size : 0);
}
static void keyboard_leave(void *tag, struct wl_keyboard *k, uint32_t serial, struct wl_surface *surface) { EMIT(Leave); }
static void key(void *tag, struct wl_keyboard *k, uint32_t serial, uint32_t time, uint32_t code, uint32_t state) {
    EMIT(Key, .time = time, .id = (int32_t)code, .value = state);
}
static void modifiers(void *tag, struct wl_keyboard *k, uint32_t serial, uint32_t depressed, uint32_t latched,
                      uint32_t locked, uint32_t group) {
    EMIT(Modifiers, .modifiers = {depressed, latched, locked, group});
}
static void repeat_info(void *tag, struct wl_keyboard *k, int32_t rate, int32_t delay) {
    EMIT(RepeatInfo, .x = rate, .y = delay);
}

// Keys that are down on entering were pressed for another window.
const struct wl_keyboard_listener shim_keyboard = {
    .keymap = keymap, .enter = IGNORED, .leave = keyboard_leave, .key = key, .modifiers = modifiers,
    .repeat_info = repeat_info};
