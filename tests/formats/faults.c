#include "formats/faults.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/uio.h>
#include <unistd.h>

static int steps;
static int first_fault;
static int last_fault;
static gboolean refuses_links;

void cs_faults_plan(int step, int more)
{
    steps = 0;
    first_fault = step;
    last_fault = step + more;
}

gboolean cs_faults_strike(void)
{
    if (first_fault == 0 || ++steps < first_fault || steps > last_fault)
        return FALSE;
    errno = EIO;
    return TRUE;
}

void cs_faults_refuse_links(gboolean refuse)
{
    refuses_links = refuse;
}

gboolean cs_faults_end(void)
{
    gboolean struck = steps >= first_fault;

    first_fault = 0;
    return struck;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */

/* While there is a plan it writes two bytes at a time, so that it can fail in the middle. */
ssize_t write(int fd, const void *data, size_t size)
{
    struct iovec piece = { (void *)data, first_fault > 0 ? MIN(size, 2) : size };

    return cs_faults_strike() ? -1 : writev(fd, &piece, 1);
}

int fsync(int fd)
{
    return cs_faults_strike() ? -1 : fdatasync(fd);
}

int rename(const char *from, const char *to)
{
    return cs_faults_strike() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int link(const char *from, const char *to)
{
    errno = EPERM;
    return refuses_links ? -1 : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
