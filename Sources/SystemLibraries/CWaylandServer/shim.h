#include <wayland-server-core.h>

// Swift cannot take the address of a C constant.
#define INTERFACE(name)                                                            \
    static inline const struct wl_interface *_Nonnull interface_of_##name(void) {  \
        extern const struct wl_interface name##_interface;                         \
        return &name##_interface;                                                  \
    }
INTERFACE(wl_compositor)
INTERFACE(wl_seat)
INTERFACE(xdg_wm_base)
#undef INTERFACE
