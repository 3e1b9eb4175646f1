#include "settings/cpus.h"
#include "support/require.h"
#include "support/text.h"

#include <stdlib.h>

/* The quota that a process with those memberships has, in a tree that the commands make. */
static int64_t quota_in(const char *commands, const char *memberships) {
    char root[] = "/tmp/keima-cgroup-XXXXXX";
    int status;
    cr_assert_not_null(mkdtemp(root));
    output_of(text_of("cd %s && %s", root, commands), &status);
    cr_assert_eq(status, 0);
    const int64_t quota = cgroup_cpus(root, span_of(memberships));
    output_of(text_of("rm -r %s", root), &status);
    return quota;
}

Test(cpus, the_tightest_quota_above_the_group_counts) {
    const char *tree = "mkdir -p pod/app && echo 'max 100000' >cpu.max && "
                       "echo '250000 100000' >pod/cpu.max && echo '800000 100000' >pod/app/cpu.max";
    cr_expect_eq(quota_in(tree, "0::/pod/app"), 3);
    cr_expect_eq(quota_in(tree, "0::/"), INT64_MAX);
}

Test(cpus, version_1_is_found_however_its_controllers_are_named) {
    const char *mounts_and_names[][2] = {{"cpu", "cpu"},
                                         {"cpu", "cpu,cpuacct"},
                                         {"cpu", "cpuacct,cpu"},
                                         {"cpu,cpuacct", "cpu,cpuacct"},
                                         {"cpuacct,cpu", "cpuacct,cpu"}};
    for (size_t i = 0; i < COUNT(mounts_and_names); i++) {
        const char *mount = mounts_and_names[i][0];
        const char *tree = text_of("mkdir -p %s/app && cd %s && echo -1 >cpu.cfs_quota_us && "
                                   "echo 100000 | tee cpu.cfs_period_us >app/cpu.cfs_period_us && "
                                   "echo 150000 >app/cpu.cfs_quota_us",
                                   mount, mount);
        const char *line = text_of("5:memory:/app\n4:%s:/", mounts_and_names[i][1]);
        cr_expect_eq(quota_in(tree, text_of("%sapp\n0::/", line)), 2, "%s", line);
        cr_expect_eq(quota_in(tree, line), INT64_MAX, "%s", line);
    }
}
