#include "settings/cpus.h"

#include "base/span.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

enum {
    TEXT_ROOM = 4096
};

/* A small file's text, trimmed; empty if it cannot be read. */
static struct span read_file(char text[TEXT_ROOM], const char *mount, struct span group,
                             const char *name) {
    char path[PATH_MAX];
    int length = snprintf(path, sizeof path, "%s%.*s/%s", mount, (int)group.size, group.at, name);
    FILE *file = length > 0 && length < PATH_MAX ? fopen(path, "re") : NULL;
    if (file == NULL) {
        return span_of("");
    }
    struct span content = {text, fread(text, 1, TEXT_ROOM, file)};
    fclose(file);
    return span_trim(content);
}

/* Version 2 of control groups has both numbers in one file, and version 1 a file for each. */
static int64_t own_quota(const char *mount, struct span group) {
    char first[TEXT_ROOM];
    char second[TEXT_ROOM];
    struct span period_text = read_file(first, mount, group, "cpu.max");
    struct span quota_text = span_cut(&period_text, ' ');
    if (quota_text.size == 0) {
        quota_text = read_file(first, mount, group, "cpu.cfs_quota_us");
        period_text = read_file(second, mount, group, "cpu.cfs_period_us");
    }
    int64_t quota;
    int64_t period;
    bool limited = span_to_number(quota_text, &quota) && span_to_number(period_text, &period) &&
                   quota > 0 && period > 0;
    return limited ? (quota + period - 1) / period : INT64_MAX;
}

int64_t cpu_quota(const char *mount, const char *group) {
    int64_t least = INT64_MAX;
    for (size_t end = 0; end <= strlen(group); end++) {
        if (group[end] == '/' || group[end] == '\0') {
            int64_t quota = own_quota(mount, (struct span){group, end});
            least = quota < least ? quota : least;
        }
    }
    return least;
}

/* Each line of /proc/self/cgroup is id:controllers:group, with no controllers for version 2. */
static int64_t process_quota(void) {
    char text[TEXT_ROOM];
    int64_t least = INT64_MAX;
    for (struct span rest = read_file(text, "/proc/self", span_of(""), "cgroup"); rest.size > 0;) {
        struct span line = span_cut(&rest, '\n');
        span_cut(&line, ':');
        struct span controllers = span_cut(&line, ':');
        const bool unified = controllers.size == 0;
        if (unified || span_is(span_cut(&controllers, ','), "cpu")) {
            char group[TEXT_ROOM];
            snprintf(group, sizeof group, "%.*s", (int)line.size, line.at);
            int64_t quota = cpu_quota(unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu", group);
            least = quota < least ? quota : least;
        }
    }
    return least;
}

int64_t usable_cpus(void) {
    cpu_set_t allowed;
    int64_t cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                       ? CPU_COUNT(&allowed)
                       : sysconf(_SC_NPROCESSORS_ONLN);
    int64_t quota = process_quota();
    cpus = quota < cpus ? quota : cpus;
    return cpus < 1 ? 1 : cpus;
}
