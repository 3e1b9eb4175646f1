/* How many CPUs this process may really use. */
#ifndef CPUS_H
#define CPUS_H

#include "base/span.h"

/* Its affinity mask, capped by its control groups' quotas and by the given number. */
int64_t usable_cpus(int64_t most);

/* The tightest quota on the groups that /proc/self/cgroup lists, rounded up to whole CPUs;
 * INT64_MAX if there is none. */
int64_t cgroup_cpus(const char *root, struct span memberships);

#endif
