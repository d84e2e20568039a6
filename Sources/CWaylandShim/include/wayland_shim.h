// Binds Wayland's listeners to one Swift callback, which gets every event as a plain value.
//
// An event names its object by a tag, not by a pointer into Swift. So it can be read on any thread, wait in a queue,
// and outlive its object.
#pragma once

#include <stdbool.h>
#include <wayland-client.h>
#include <wayland-cursor.h>

#include "fractional-scale-v1.h"
#include "idle-inhibit-unstable-v1.h"
#include "keyboard-shortcuts-inhibit-unstable-v1.h"
#include "pointer-gestures-unstable-v1.h"
#include "presentation-time.h"
#include "tablet-unstable-v2.h"
#include "viewporter.h"
#include "xdg-decoration-unstable-v1.h"
#include "xdg-shell.h"

/// Each kind is followed by the fields that it fills.
typedef enum __attribute__((enum_extensibility(closed))) {
    ShimEventGlobalAdded,      // id, value (version), interface
    ShimEventGlobalRemoved,    // id
    ShimEventDone,             // a callback fired, or an output's properties are complete
    ShimEventBufferReleased,
    ShimEventOutputScale,      // value
    ShimEventSurfaceEntered,   // object (output)
    ShimEventSurfaceLeft,      // object (output)
    ShimEventPreferredScale,   // value (120ths)
    ShimEventPresented,        // value (nanoseconds from one refresh to the next)
    ShimEventDiscarded,
    ShimEventPing,             // serial
    ShimEventConfigure,        // serial
    ShimEventWindowState,      // x, y (size), value (a bit for each state)
    ShimEventWindowBounds,     // x, y (size)
    ShimEventWindowAbilities,  // value (a bit for each capability)
    ShimEventDecorationMode,   // value
    ShimEventClose,
    ShimEventCapabilities,     // value
    ShimEventFrame,            // time, for pens only
    ShimEventTouchDown,        // serial, time, id, x, y
    ShimEventTouchUp,          // time, id
    ShimEventTouchShape,       // id, x, y (axes)
    ShimEventTouchCancel,
    ShimEventMotion,           // x, y; time, except for pens; id, for touches
    ShimEventEnter,            // serial; x, y, for pointers
    ShimEventLeave,
    ShimEventButton,           // serial, time, id, value (state)
    ShimEventAxis,             // time, id (axis), x (distance)
    ShimEventAxisSource,       // value
    ShimEventAxisStop,         // time
    ShimEventPinchBegan,       // time
    ShimEventPinchChanged,     // time, x, y (distance), pinch
    ShimEventPinchEnded,       // time, value (cancelled)
    ShimEventKeymap,           // id (descriptor), value (size; 0 if the format is not xkb)
    ShimEventKey,              // time, id, value (state)
    ShimEventModifiers,        // modifiers
    ShimEventRepeatInfo,       // x (keys a second), y (delay in milliseconds)
    ShimEventToolAdded,        // object, like every event of a tool
    ShimEventToolRemoved,
    ShimEventToolType,         // value
    ShimEventToolDown,         // serial
    ShimEventToolUp,
    ShimEventToolPressure,     // value (65535ths)
    ShimEventToolTilt,         // x, y (degrees)
} ShimEventKind;

typedef struct {
    ShimEventKind kind;
    uint32_t tag, serial, time, value;
    int32_t id;
    double x, y;
    union {
        void *_Nullable object;
        const struct wl_interface *_Nullable interface;
        struct { double scale, degrees; } pinch;
        struct { uint32_t depressed, latched, locked, group; } modifiers;
    };
} ShimEvent;

typedef void (*ShimSink)(void *_Nonnull context, const ShimEvent *_Nonnull event);

/// Has the events of any object whose interface we listen to carry `tag`. A tablet's tools get their seat's tag.
void shim_listen(struct wl_proxy *_Nonnull proxy, uint32_t tag);

/// Passes whatever has arrived to `sink`, without waiting. Returns false once the connection has failed.
bool shim_read_events(struct wl_display *_Nonnull display, ShimSink _Nonnull sink, void *_Nonnull context);

/// Has libwayland's messages kept, for `shim_last_log`, instead of printed.
void shim_capture_log(void);
const char *_Nonnull shim_last_log(void);

/// Returns a descriptor of `size` zeroed bytes, or -1.
int shim_shared_memory(size_t size);
