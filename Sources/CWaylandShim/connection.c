#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "events.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static _Thread_local struct { ShimSink sink; void *context; } reader;
static char last_log[512];

void shim_emit(void *tag, ShimEvent event) {
    event.tag = (uint32_t)(uintptr_t)tag;
    reader.sink(reader.context, &event);
}

void shim_ignore(void) {}

void shim_listen(struct wl_proxy *proxy, uint32_t tag) {
    static const struct { const char *interface; const void *listener; } listeners[] = {
        {"wl_callback", &shim_callback},
        {"wp_presentation_feedback", &shim_feedback},
        {"wl_buffer", &shim_buffer},
        {"wl_registry", &shim_registry},
        {"wl_output", &shim_output},
        {"wl_surface", &shim_surface},
        {"wp_fractional_scale_v1", &shim_fractional_scale},
        {"xdg_wm_base", &shim_wm_base},
        {"xdg_surface", &shim_xdg_surface},
        {"xdg_toplevel", &shim_toplevel},
        {"zxdg_toplevel_decoration_v1", &shim_decoration},
        {"wl_seat", &shim_seat},
        {"wl_touch", &shim_touch},
        {"wl_pointer", &shim_pointer},
        {"wl_keyboard", &shim_keyboard},
        {"zwp_pointer_gesture_pinch_v1", &shim_pinch},
        {"zwp_tablet_seat_v2", &shim_tablet_seat},
    };
    for (size_t i = 0; i < COUNT(listeners); i++) {
        if (strcmp(listeners[i].interface, wl_proxy_get_class(proxy)) != 0) continue;
        wl_proxy_add_listener(proxy, (void (**)(void))listeners[i].listener, (void *)(uintptr_t)tag);
        return;
    }
    fprintf(stderr, "shim_listen has no listener for %s\n", wl_proxy_get_class(proxy));
    abort();
}

bool shim_read_events(struct wl_display *display, ShimSink sink, void *context) {
    reader.sink = sink, reader.context = context;
    while (wl_display_prepare_read(display) != 0)
        if (wl_display_dispatch_pending(display) < 0) return false;
    return wl_display_read_events(display) == 0 && wl_display_dispatch_pending(display) >= 0;
}

__attribute__((format(printf, 1, 0))) static void keep_log(const char *format, va_list arguments) {
    vsnprintf(last_log, sizeof last_log, format, arguments);
}

void shim_capture_log(void) { wl_log_set_handler_client(keep_log); }

const char *shim_last_log(void) { return last_log; }

int shim_shared_memory(size_t size) {
    int descriptor = memfd_create("fingertip", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (descriptor < 0) return -1;
    if (ftruncate(descriptor, (off_t)size) < 0) {
        int cause = errno;
        close(descriptor);
        errno = cause;
        return -1;
    }
    // The compositor need not guard against the memory shrinking, and cannot shrink it under us.
    fcntl(descriptor, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_SEAL);
    return descriptor;
}

static void global_added(void *tag, struct wl_registry *r, uint32_t name, const char *interface, uint32_t version) {
    static const struct wl_interface *const known[] = {
        &wl_compositor_interface, &wl_shm_interface, &wl_seat_interface, &wl_output_interface,
        &xdg_wm_base_interface, &zxdg_decoration_manager_v1_interface, &wp_presentation_interface,
        &wp_viewporter_interface, &wp_fractional_scale_manager_v1_interface,
        &zwp_tablet_manager_v2_interface, &zwp_pointer_gestures_v1_interface,
        &zwp_idle_inhibit_manager_v1_interface, &zwp_keyboard_shortcuts_inhibit_manager_v1_interface,
    };
    for (size_t i = 0; i < COUNT(known); i++)
        if (strcmp(known[i]->name, interface) == 0)
            EMIT(GlobalAdded, .id = (int32_t)name, .value = version, .interface = known[i]);
}

static void global_removed(void *tag, struct wl_registry *r, uint32_t name) { EMIT(GlobalRemoved, .id = (int32_t)name); }

const struct wl_registry_listener shim_registry = {.global = global_added, .global_remove = global_removed};

static void done(void *tag, struct wl_callback *c, uint32_t data) { EMIT(Done); }

const struct wl_callback_listener shim_callback = {.done = done};
