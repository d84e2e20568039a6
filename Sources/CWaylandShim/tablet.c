#include "events.h"

// The compositor makes these objects and sends to them at once, so they get their listeners here, not from Swift.

typedef struct zwp_tablet_tool_v2 tool;

static void tool_type(void *tag, tool *t, uint32_t type) { EMIT(ToolType, .object = t, .value = type); }
static void tool_removed(void *tag, tool *t) { EMIT(ToolRemoved, .object = t); }
static void tool_near(void *tag, tool *t, uint32_t serial, struct zwp_tablet_v2 *tablet, struct wl_surface *surface) {
    EMIT(Enter, .object = t, .serial = serial);
}
static void tool_away(void *tag, tool *t) { EMIT(Leave, .object = t); }
static void tool_down(void *tag, tool *t, uint32_t serial) { EMIT(ToolDown, .object = t, .serial = serial); }
static void tool_up(void *tag, tool *t) { EMIT(ToolUp, .object = t); }
static void tool_motion(void *tag, tool *t, wl_fixed_t x, wl_fixed_t y) { EMIT(Motion, .object = t, AT(x, y)); }
static void tool_pressure(void *tag, tool *t, uint32_t pressure) { EMIT(ToolPressure, .object = t, .value = pressure); }
static void tool_tilt(void *tag, tool *t, wl_fixed_t x, wl_fixed_t y) { EMIT(ToolTilt, .object = t, AT(x, y)); }
static void tool_frame(void *tag, tool *t, uint32_t time) { EMIT(Frame, .object = t, .time = time); }

static const struct zwp_tablet_tool_v2_listener tool_listener = {
    .type = tool_type, .hardware_serial = IGNORED, .hardware_id_wacom = IGNORED, .capability = IGNORED, .done = IGNORED,
    .removed = tool_removed, .proximity_in = tool_near, .proximity_out = tool_away, .down = tool_down, .up = tool_up,
    .motion = tool_motion, .pressure = tool_pressure, .distance = IGNORED, .tilt = tool_tilt, .rotation = IGNORED,
    .slider = IGNORED, .wheel = IGNORED, .button = IGNORED, .frame = tool_frame};

// We have no use for tablets and pads as such, but each must live as long as it can still announce new objects:
// libwayland loses count of ids that are announced to a destroyed one.

static void tablet_removed(void *data, struct zwp_tablet_v2 *tablet) { zwp_tablet_v2_destroy(tablet); }

static const struct zwp_tablet_v2_listener tablet_listener = {
    .name = IGNORED, .id = IGNORED, .path = IGNORED, .done = IGNORED, .removed = tablet_removed};

static void ring_added(void *data, struct zwp_tablet_pad_group_v2 *g, struct zwp_tablet_pad_ring_v2 *ring) {
    zwp_tablet_pad_ring_v2_destroy(ring);
}
static void strip_added(void *data, struct zwp_tablet_pad_group_v2 *g, struct zwp_tablet_pad_strip_v2 *strip) {
    zwp_tablet_pad_strip_v2_destroy(strip);
}
static void group_done(void *data, struct zwp_tablet_pad_group_v2 *group) { zwp_tablet_pad_group_v2_destroy(group); }

static const struct zwp_tablet_pad_group_v2_listener group_listener = {
    .buttons = IGNORED, .ring = ring_added, .strip = strip_added, .modes = IGNORED, .done = group_done,
    .mode_switch = IGNORED};

static void group_added(void *data, struct zwp_tablet_pad_v2 *pad, struct zwp_tablet_pad_group_v2 *group) {
    zwp_tablet_pad_group_v2_add_listener(group, &group_listener, NULL);
}
static void pad_removed(void *data, struct zwp_tablet_pad_v2 *pad) { zwp_tablet_pad_v2_destroy(pad); }

static const struct zwp_tablet_pad_v2_listener pad_listener = {
    .group = group_added, .path = IGNORED, .buttons = IGNORED, .done = IGNORED, .button = IGNORED, .enter = IGNORED,
    .leave = IGNORED, .removed = pad_removed};

static void tablet_added(void *tag, struct zwp_tablet_seat_v2 *s, struct zwp_tablet_v2 *tablet) {
    zwp_tablet_v2_add_listener(tablet, &tablet_listener, NULL);
}
static void tool_added(void *tag, struct zwp_tablet_seat_v2 *s, tool *t) {
    zwp_tablet_tool_v2_add_listener(t, &tool_listener, tag);
    EMIT(ToolAdded, .object = t);
}
static void pad_added(void *tag, struct zwp_tablet_seat_v2 *s, struct zwp_tablet_pad_v2 *pad) {
    zwp_tablet_pad_v2_add_listener(pad, &pad_listener, NULL);
}

const struct zwp_tablet_seat_v2_listener shim_tablet_seat = {
    .tablet_added = tablet_added, .tool_added = tool_added, .pad_added = pad_added};
