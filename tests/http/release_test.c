/* What each release replied, as far as its contract fixes it, asked again of today's service.
 *
 * A line of a file is a request: `target`, and perhaps `method`, `accept`, `content_type`, `body`
 * and the body's `encoding`. `free` marks a reply whose wording may change. A trip or tour has
 * `steps`, the question that checks each of its moves. `reply` is recorded: to add a case, write
 * the rest of its line and run its test with KEIMA_RECORD=1 and that release's binary as
 * TEST_BINARY. */
#include "http/wire.h"

#include <iconv.h>
#include <jansson.h>
#include <stdlib.h>
#include <sys/socket.h>

TestSuite(release, .init = service_start, .fini = service_stop);

static const char *string_at(const json_t *object, const char *key, const char *otherwise) {
    const char *text = json_string_value(json_object_get(object, key));
    return text == NULL ? otherwise : text;
}

static json_int_t number_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static char *encoded_body(const json_t *request, size_t *size) {
    char *text = text_of("%s", string_at(request, "body", ""));
    size_t unread = strlen(text);
    size_t room = 2 * unread + 1;
    char *bytes = keep(malloc(room));
    char *end = bytes;
    iconv_t encoder = iconv_open(string_at(request, "encoding", "UTF-8"), "UTF-8");
    REQUIRE(iconv(encoder, &text, &unread, &end, &room) == 0, "cannot encode %s", text);
    iconv_close(encoder);
    *size = (size_t)(end - bytes);
    return bytes;
}

static const char *header_line(const char *name, const char *value) {
    return value == NULL ? "" : text_of("%s: %s\r\n", name, value);
}

/* Over a plain socket, so that odd targets arrive as written. HTTP/1.0 rules out chunks. */
static struct response send_request(const json_t *request) {
    size_t size;
    const char *body = encoded_body(request, &size);
    const char *usual_method = json_object_get(request, "body") == NULL ? "GET" : "POST";
    const int wire = wire_open();
    wire_send(wire,
              text_of("%s %s HTTP/1.0\r\n%s%sContent-Length: %zu\r\n\r\n",
                      string_at(request, "method", usual_method), string_at(request, "target", ""),
                      header_line("Accept", string_at(request, "accept", NULL)),
                      header_line("Content-Type", string_at(request, "content_type", NULL)), size));
    send(wire, body, size, MSG_NOSIGNAL);
    return wire_finish(wire);
}

static int compare_words(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char *sorted(const json_t *words) {
    const size_t count = json_array_size(words);
    const char **list = calloc(count + 1, sizeof *list);
    for (size_t i = 0; i < count; i++) {
        list[i] = json_string_value(json_array_get(words, i));
    }
    qsort(list, count, sizeof *list, compare_words);
    const char *text = "";
    for (size_t i = 0; i < count; i++) {
        text = text_of("%s%s%s", text, i == 0 ? "" : " ", list[i]);
    }
    free(list);
    return text;
}

static json_t *cells_of_picture(const char *svg) {
    json_t *cells = json_array();
    for (const char *at = svg; (at = strstr(at, " data-cell=\"")) != NULL;) {
        at = strchr(at, '"') + 1;
        json_array_append_new(cells, json_stringn(at, strcspn(at, "\"")));
    }
    json_t *text = json_string(sorted(cells));
    json_decref(cells);
    return text;
}

static json_t *fixed_part_of_body(const char *type, const char *body) {
    if (starts_with(type, "image/svg+xml")) {
        return cells_of_picture(body);
    }
    if (strstr(type, "json") == NULL || strstr(type, "ndjson") != NULL) {
        return json_string(body);
    }
    json_t *value = json_loads(body, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(value != NULL, "this is not JSON: %s", body);
    json_object_del(value, "detail");
    if (json_is_string(json_object_get(value, "reason"))) {
        json_object_set_new(value, "reason", json_string("any"));
    }
    return value;
}

/* The status, the media type and, unless it is free, the body. */
static json_t *fixed_part_of_reply(const json_t *request) {
    const struct response response = send_request(request);
    const char *type = header_of(response, "Content-Type");
    json_t *reply = json_pack("[is]", (int)response.status, type);
    if (json_object_get(request, "free") == NULL) {
        json_array_append_new(reply, fixed_part_of_body(type, response.body));
    }
    return reply;
}

/* Equal, but for added fields. */
static bool keeps(json_t *now, json_t *then) { // NOLINT(misc-no-recursion): as deep as a reply
    if (!json_is_object(then) && !json_is_array(then)) {
        return json_equal(now, then);
    }
    bool same = now != NULL && json_typeof(now) == json_typeof(then) &&
                json_array_size(now) == json_array_size(then);
    for (size_t i = 0; i < json_array_size(then); i++) {
        same = same && keeps(json_array_get(now, i), json_array_get(then, i));
    }
    const char *key;
    json_t *value;
    json_object_foreach(then, key, value) {
        same = same && keeps(json_object_get(now, key), value);
    }
    return same;
}

static const char *cell_at(const json_t *cells, size_t index) {
    return json_string_value(json_array_get(cells, index % json_array_size(cells)));
}

static bool moves_are_lawful(const char *steps, const json_t *cells, size_t moves) {
    const char *lines = "";
    for (size_t i = 0; i < moves; i++) {
        lines = text_of("%s%s %s\n", lines, cell_at(cells, i), cell_at(cells, i + 1));
    }
    return moves == 0 || strcmp(post(steps, lines).body, repeated("1\n", moves)) == 0;
}

static bool same_cells_from_same_start(const json_t *now, const json_t *then) {
    return strcmp(sorted(now), sorted(then)) == 0 && strcmp(cell_at(now, 0), cell_at(then, 0)) == 0;
}

static bool tour_is_as_good(const char *steps, const json_t *now, const json_t *then) {
    const json_t *tour = json_object_get(now, "tour");
    const json_t *closed = json_object_get(now, "closed");
    return same_cells_from_same_start(tour, json_object_get(then, "tour")) &&
           json_equal(json_object_get(now, "from"), json_object_get(then, "from")) &&
           json_is_boolean(closed) &&
           json_is_true(closed) >= json_is_true(json_object_get(then, "closed")) &&
           moves_are_lawful(steps, tour, json_array_size(tour) - json_is_false(closed));
}

static size_t landings(const json_t *path, const char *cell) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(path); i++) {
        count += strcmp(cell_at(path, i), cell) == 0;
    }
    return count;
}

static bool visits_stops(const json_t *request, const json_t *path, const json_t *stops) {
    const char *target = string_at(request, "target", "");
    const size_t moves = json_array_size(path) - 1;
    const bool returns = strstr(target, "closed=false") == NULL && moves > 0;
    bool visits = strcmp(cell_at(path, 0), cell_at(stops, 0)) == 0 &&
                  (!returns || strcmp(cell_at(path, moves), cell_at(stops, 0)) == 0);
    for (size_t i = 0; i < json_array_size(stops); i++) {
        const size_t count = landings(path, cell_at(stops, i)) - (returns && i == 0);
        visits = visits && (count == 1 || (count > 1 && strstr(target, "revisit=true") != NULL));
    }
    return visits;
}

static bool trip_is_as_good(const json_t *request, const json_t *now, const json_t *then) {
    const json_t *path = json_object_get(now, "path");
    const json_t *stops = json_object_get(now, "stops");
    const json_int_t distance = number_at(now, "distance");
    return same_cells_from_same_start(stops, json_object_get(then, "stops")) &&
           distance <= number_at(then, "distance") && number_at(now, "lower_bound") <= distance &&
           number_at(now, "lower_bound") >= number_at(then, "lower_bound") &&
           json_is_true(json_object_get(now, "optimal")) >=
               json_is_true(json_object_get(then, "optimal")) &&
           json_array_size(path) == (size_t)distance + 1 && visits_stops(request, path, stops) &&
           moves_are_lawful(string_at(request, "steps", ""), path, (size_t)distance);
}

static bool is_as_good(const json_t *request, const json_t *reply, const json_t *recorded) {
    const char *steps = string_at(request, "steps", NULL);
    if (steps == NULL || !json_equal(json_array_get(reply, 1), json_array_get(recorded, 1))) {
        return false;
    }
    const json_t *now = json_array_get(reply, 2);
    const json_t *then = json_array_get(recorded, 2);
    if (json_object_get(then, "tour") != NULL) {
        return tour_is_as_good(steps, now, then);
    }
    return trip_is_as_good(request, now, then);
}

static void replay(const char *line) {
    json_t *request = json_loads(line, 0, NULL);
    json_t *recorded = json_object_get(request, "reply");
    REQUIRE(recorded != NULL, "nothing is recorded in %s", line);
    json_t *reply = fixed_part_of_reply(request);
    const bool may_differ = json_object_get(request, "steps") != NULL;
    if (may_differ ? !is_as_good(request, reply, recorded) : !keeps(reply, recorded)) {
        cr_expect_fail("was: %s\nnow: %s", line, keep(json_dumps(reply, JSON_COMPACT)));
    }
    json_decref(reply);
    json_decref(request);
}

static void record(const char *path) {
    char *lines = file_text(path);
    FILE *file = fopen(path, "w");
    REQUIRE(file != NULL, "cannot write %s", path);
    for (const char *line; (line = strtok_r(NULL, "\n", &lines)) != NULL;) {
        json_t *request = json_loads(line, 0, NULL);
        json_object_set_new(request, "reply", fixed_part_of_reply(request));
        fprintf(file, "%s\n", keep(json_dumps(request, JSON_COMPACT)));
        json_decref(request);
    }
    fclose(file);
}

static void replay_all(const char *path) {
    if (getenv("KEIMA_RECORD") != NULL) {
        record(path);
    }
    char *lines = file_text(path);
    cr_assert_gt(occurrences(lines, "\n"), 900);
    for (const char *line; (line = strtok_r(NULL, "\n", &lines)) != NULL;) {
        replay(line);
    }
}

Test(release, every_reply_of_0_1_still_holds) {
    replay_all("tests/http/release-0.1.jsonl");
}

Test(release, every_reply_of_0_2_still_holds) {
    replay_all("tests/http/release-0.2.jsonl");
}
