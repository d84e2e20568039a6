/* A compositor with no mind of its own: it prints every request of one client, and sends the events that it is told.
 *
 *   global INTERFACE VERSION        withdraw INTERFACE        shm (offer wl_shm, which libwayland implements)
 *   send INTERFACE@ID EVENT ARG...  destroy INTERFACE@ID      error INTERFACE@ID
 *   dump wl_buffer@ID PATH          hold wl_buffer@ID         release wl_buffer@ID (reports a write since `hold`)
 *   echo TEXT
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wayland-server.h>

#define EXTENSIONS(X) X(xdg_wm_base) X(zxdg_decoration_manager_v1) X(wp_viewporter) X(wp_fractional_scale_manager_v1) \
	X(wp_presentation) X(wp_cursor_shape_manager_v1) X(zwp_tablet_manager_v2) X(zwp_pointer_gestures_v1) X(zwp_idle_inhibit_manager_v1) X(zwp_keyboard_shortcuts_inhibit_manager_v1) \
	X(zwp_text_input_manager_v3)
#define DECLARE(name) extern const struct wl_interface name##_interface;
#define LIST(name) &name##_interface,
EXTENSIONS(DECLARE)
static const struct wl_interface *offerable[] = {EXTENSIONS(LIST) LIST(wl_compositor) LIST(wl_seat) LIST(wl_output) LIST(wl_data_device_manager) NULL};

static struct wl_display *display;
static struct wl_client *client;
static struct wl_listener client_gone;
static struct wl_global *globals[256];
static int global_count;
static uint64_t held[1 << 16];

static struct wl_resource *create(const struct wl_interface *interface, int version, uint32_t id);

static const char *next_type(const char *signature) {
	while (*signature && !strchr("iufsonah", *signature)) signature++;
	return signature;
}

static void print_object(struct wl_resource *resource) {
	struct wl_shm_buffer *shm = resource ? wl_shm_buffer_get(resource) : NULL;
	if (resource) printf(" %s@%u", wl_resource_get_class(resource), wl_resource_get_id(resource));
	else printf(" nil");
	if (shm) printf(" %d %d", wl_shm_buffer_get_width(shm), wl_shm_buffer_get_height(shm));
}

static int on_request(const void *implementation, void *target, uint32_t opcode, const struct wl_message *message, union wl_argument *arguments) {
	print_object(target);
	printf(" %s", message->name);
	int i = 0;
	for (const char *type = next_type(message->signature); *type; type = next_type(type + 1), i++) {
		if (*type == 'n') print_object(create(message->types[i], wl_resource_get_version(target), arguments[i].n));
		else if (*type == 'o') print_object((struct wl_resource *)arguments[i].o);
		else if (*type == 's') printf(" %s", arguments[i].s);
		else printf(" %d", arguments[i].i);
	}
	printf("\n");
	if (!strcmp(message->name, "destroy") || !strcmp(message->name, "release")) wl_resource_destroy(target);
	return 0;
}

static struct wl_resource *create(const struct wl_interface *interface, int version, uint32_t id) {
	struct wl_resource *resource = wl_resource_create(client, interface, version, id);
	wl_resource_set_dispatcher(resource, on_request, interface, (void *)interface, NULL);
	return resource;
}

static void on_client_gone(struct wl_listener *listener, void *data) { client = NULL; }

static void on_bind(struct wl_client *binder, void *interface, uint32_t version, uint32_t id) {
	if (!client) client = binder, client_gone.notify = on_client_gone, wl_client_add_destroy_listener(client, &client_gone);
	printf("registry bind");
	print_object(create(interface, version, id));
	printf(" %u\n", version);
}

/* The client may have destroyed the object since the script last heard, and may have reused its id. */
static struct wl_resource *find(const char *name) {
	const char *at = name ? strchr(name, '@') : NULL;
	struct wl_resource *resource = at && client ? wl_client_get_object(client, strtoul(at + 1, NULL, 10)) : NULL;
	return resource && !strncmp(wl_resource_get_class(resource), name, at - name) ? resource : NULL;
}

static char *word(void) { return strtok(NULL, " "); }

static void send_event(struct wl_resource *resource, const char *name) {
	const struct wl_interface *interface = wl_resource_get_user_data(resource);
	int opcode = 0, i = 0, descriptor = -1;
	while (strcmp(interface->events[opcode].name, name))
		if (++opcode == interface->event_count) fprintf(stderr, "%s has no event %s\n", interface->name, name), exit(1);
	const struct wl_message *message = &interface->events[opcode];
	if (atoi(message->signature) > wl_resource_get_version(resource)) return;
	union wl_argument arguments[20];
	uint32_t numbers[16];
	struct wl_array array = {.data = numbers};
	for (const char *type = next_type(message->signature); *type; type = next_type(type + 1), i++) {
		char *text = *type == 'n' ? NULL : word();
		if (*type == 'f') arguments[i].f = wl_fixed_from_double(atof(text));
		else if (*type == 's') arguments[i].s = text;
		else if (*type == 'h') arguments[i].h = descriptor = open(text, O_RDONLY);
		else if (*type == 'o') {
			if (!(arguments[i].o = (struct wl_object *)find(text))) return;
		} else if (*type == 'n') {
			arguments[i].o = (struct wl_object *)create(message->types[i], wl_resource_get_version(resource), 0);
			printf("registry announce"), print_object((struct wl_resource *)arguments[i].o), printf("\n");
		} else if (*type == 'a') {
			for (; *text == ','; array.size += 4) numbers[array.size / 4] = strtoul(text + 1, &text, 10);
			arguments[i].a = &array;
		} else arguments[i].u = strtoll(text, NULL, 10);
	}
	wl_resource_post_event_array(resource, opcode, arguments);
	if (descriptor >= 0) close(descriptor);
}

static void obey_for_buffer(const char *verb, struct wl_resource *resource) {
	struct wl_shm_buffer *shm = wl_shm_buffer_get(resource);
	const uint32_t *pixels = wl_shm_buffer_get_data(shm);
	size_t stride = wl_shm_buffer_get_stride(shm) / 4, count = stride * wl_shm_buffer_get_height(shm);
	if (!strcmp(verb, "dump")) {
		FILE *file = fopen(word(), "w");
		for (size_t row = 0; row < count; row += stride) fwrite(pixels + row, 4, wl_shm_buffer_get_width(shm), file);
		fclose(file);
		return;
	}
	uint64_t sum = 0, *noted = &held[wl_resource_get_id(resource) & 0xffff];
	for (size_t i = 0; i < count; i++) sum += (uint64_t)pixels[i] * (uint32_t)(i + 1);
	if (!strcmp(verb, "hold")) *noted = sum;
	else if (*noted != sum) printf("registry overwritten\n");
	if (!strcmp(verb, "release")) wl_buffer_send_release(resource);
}

static void obey(char *line) {
	const char *verb = strtok(line, " "), *name = word();
	struct wl_resource *resource = find(name);
	if (!strcmp(verb, "shm")) wl_display_init_shm(display);
	else if (!strcmp(verb, "echo")) printf("registry echo %s\n", name);
	else if (!strcmp(verb, "global")) {
		for (const struct wl_interface **interface = offerable; *interface; interface++)
			if (!strcmp((*interface)->name, name)) globals[global_count++] = wl_global_create(display, *interface, atoi(word()), (void *)*interface, on_bind);
	} else if (!strcmp(verb, "withdraw")) {
		for (int i = 0; i < global_count; i++)
			if (globals[i] && !strcmp(wl_global_get_interface(globals[i])->name, name)) wl_global_destroy(globals[i]), globals[i] = NULL;
	} else if (!resource) return;
	else if (!strcmp(verb, "send")) send_event(resource, word());
	else if (!strcmp(verb, "destroy")) wl_resource_destroy(resource);
	else if (!strcmp(verb, "error")) wl_resource_post_error(resource, 7, "scripted objection");
	else obey_for_buffer(verb, resource);
}

static int on_commands(int descriptor, uint32_t mask, void *data) {
	static char pending[1 << 16];
	static size_t used;
	ssize_t got = read(descriptor, pending + used, sizeof pending - used);
	if (got <= 0) exit(0);
	used += got;
	char *line = pending, *end;
	while ((end = memchr(line, '\n', pending + used - line))) *end = 0, obey(line), line = end + 1;
	used -= line - pending;
	memmove(pending, line, used);
	return 0;
}

int main(void) {
	setvbuf(stdout, NULL, _IOLBF, 0);
	display = wl_display_create();
	if (wl_display_add_socket(display, "rig") < 0) return 1;
	wl_event_loop_add_fd(wl_display_get_event_loop(display), STDIN_FILENO, WL_EVENT_READABLE, on_commands, NULL);
	wl_display_run(display);
}
