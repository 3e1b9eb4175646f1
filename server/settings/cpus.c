/* Counts the usable CPUs, which is the default for the number of threads. In a container the
 * machine's count is too high: the affinity mask and the control groups' quotas both bound it. */
#include "settings/cpus.h"

#include "base/span.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <sys/param.h>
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
    if (!span_to_number(quota_text, &quota) || !span_to_number(period_text, &period) ||
        quota == 0 || period == 0) {
        return INT64_MAX;
    }
    return (quota + period - 1) / period;
}

/* A quota on any group above this one binds it too. */
static int64_t inherited_quota(const char *root, struct span hierarchy, struct span group) {
    char mount[PATH_MAX];
    snprintf(mount, sizeof mount, "%s/%.*s", root, (int)hierarchy.size, hierarchy.at);
    int64_t least = INT64_MAX;
    for (size_t end = 0; end <= group.size; end++) {
        if (end == group.size || group.at[end] == '/') {
            const int64_t quota = own_quota(mount, (struct span){group.at, end});
            least = MIN(least, quota);
        }
    }
    return least;
}

/* A line is id:controllers:group. Version 2 names no controllers, and is mounted at the root.
 * Version 1 is mounted under the controllers' names, or linked as "cpu", or both. Only a
 * hierarchy with the CPU controller has the quota's files. */
int64_t cgroup_cpus(const char *root, struct span memberships) {
    int64_t least = INT64_MAX;
    while (memberships.size > 0) {
        struct span line = span_cut(&memberships, '\n');
        span_cut(&line, ':');
        struct span controllers = span_cut(&line, ':');
        int64_t quota = inherited_quota(root, controllers, line);
        least = MIN(least, quota);
        while (controllers.size > 0) {
            quota = inherited_quota(root, span_cut(&controllers, ','), line);
            least = MIN(least, quota);
        }
    }
    return least;
}

int64_t usable_cpus(int64_t most) {
    char text[TEXT_ROOM];
    const int64_t quota =
        cgroup_cpus("/sys/fs/cgroup", read_file(text, "/proc/self", span_of(""), "cgroup"));
    int64_t cpus = sysconf(_SC_NPROCESSORS_ONLN);
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cpus = CPU_COUNT(&allowed);
    }
    return MAX(1, MIN(cpus, MIN(quota, most)));
}
