#include "common/kept_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 32 << 20, MOST_LINKS = 40, PERMISSIONS = 07777, NEW_PERMISSIONS = 0666 };

/* ---- Reading ---- */

static const char *read_open_file(int descriptor, struct contents *out)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not a regular file";
    if (status.st_size > LARGEST_FILE)
        return strerror(EFBIG);
    size_t size = (size_t)status.st_size, length = 0;
    char *bytes = calloc(size + 1, 1);
    ssize_t got = bytes ? 0 : -1;
    while (bytes && length < size && (got = read(descriptor, bytes + length, size - length)) > 0)
        length += (size_t)got;
    const char *failure = got < 0 ? strerror(errno) : NULL;
    if (failure)
        free(bytes);
    else
        *out = (struct contents){bytes, length};
    return failure;
}

const char *kept_file_read(const struct kept_file *file, struct contents *out)
{
    *out = (struct contents){0};
    int descriptor = open(file->path, O_RDONLY | O_NONBLOCK); /* a FIFO must not hold us up */
    if (descriptor < 0)
        return errno == ENOENT ? NULL : strerror(errno);
    const char *failure = read_open_file(descriptor, out);
    close(descriptor);
    return failure;
}

bool kept_file_knows(const struct kept_file *file, struct contents contents)
{
    return contents.length == 0 ||
           (contents.length == file->known.length &&
            memcmp(contents.bytes, file->known.bytes, contents.length) == 0);
}

void kept_file_learn(struct kept_file *file, struct contents contents)
{
    free(file->known.bytes);
    file->known = contents;
}

/* ---- Paths. Where these and the next functions return false, errno says why. ---- */

/* Makes `path` that of `name`, as seen from the folder that `path` is in. */
static bool go_to_sibling(char path[PATH_MAX], const char *name)
{
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0;
    errno = ENAMETOOLONG;
    return (size_t)snprintf(path + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept;
}

static bool find_sibling(const char *path, const char *name, char out[PATH_MAX])
{
    out[0] = '\0';
    return go_to_sibling(out, path) && go_to_sibling(out, name);
}

/* Unlike realpath(), this also follows a link to a file that is yet to be made. */
static bool follow_links(const char *path, char out[PATH_MAX])
{
    if (!find_sibling("", path, out))
        return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_MAX + 1] = "";
        if (readlink(out, target, PATH_MAX) < 0)
            return errno == EINVAL || errno == ENOENT;
        if (!go_to_sibling(out, target))
            return false;
    }
    errno = ELOOP;
    return false;
}

/* ---- Writing ---- */

/* Some file systems have no owners or permissions, and the game matters more than either. */
static void copy_permissions(int descriptor, const char *model)
{
    mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    if (stat(model, &old) != 0)
        old.st_mode = NEW_PERMISSIONS & ~mask;
    else if (fchown(descriptor, old.st_uid, old.st_gid) != 0 &&
             fchown(descriptor, (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= ~(mode_t)S_IRWXG | (old.st_mode << 3); /* our group gains nothing */
    fchmod(descriptor, old.st_mode & PERMISSIONS);
}

static bool write_all(int descriptor, struct contents contents)
{
    for (size_t done = 0; done < contents.length;) {
        ssize_t written = write(descriptor, contents.bytes + done, contents.length - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

/* Makes a renaming last. A folder that cannot be opened or synced at all is let be. */
static bool sync_folder_of(const char *path)
{
    char folder[PATH_MAX];
    int descriptor = find_sibling(path, ".", folder) ? open(folder, O_RDONLY) : -1;
    if (descriptor < 0)
        return true;
    bool synced = fsync(descriptor) == 0 || errno == EINVAL;
    close(descriptor);
    return synced;
}

static const char *check_unchanged(const struct kept_file *file)
{
    struct contents now;
    const char *failure = kept_file_read(file, &now);
    if (!failure && !kept_file_knows(file, now))
        failure = "something else has changed it; move it aside to have this game saved";
    free(now.bytes);
    return failure;
}

static const char *replace(const struct kept_file *file, const char *target, struct contents fresh)
{
    char temporary[PATH_MAX];
    int descriptor =
        find_sibling(target, ".clue-notebook.XXXXXX", temporary) ? mkstemp(temporary) : -1;
    if (descriptor < 0)
        return strerror(errno);
    copy_permissions(descriptor, target);
    bool written = write_all(descriptor, fresh) && fsync(descriptor) == 0;
    const char *failure = written ? NULL : strerror(errno);
    if (close(descriptor) != 0 && !failure)
        failure = strerror(errno);
    if (!failure)
        failure = check_unchanged(file); /* as late as can be, since syncing takes time */
    if (!failure && rename(temporary, target) != 0)
        failure = strerror(errno);
    if (failure)
        unlink(temporary);
    return failure;
}

const char *kept_file_write(struct kept_file *file, const char *text)
{
    /* Renaming would get round a file's being read-only, so that is asked first. */
    char target[PATH_MAX];
    if (!follow_links(file->path, target) || (access(target, W_OK) != 0 && errno != ENOENT))
        return strerror(errno);
    struct contents fresh = {strdup(text), strlen(text)};
    const char *failure = fresh.bytes ? replace(file, target, fresh) : strerror(errno);
    if (failure) {
        free(fresh.bytes);
        return failure;
    }
    kept_file_learn(file, fresh);
    return sync_folder_of(target) ? NULL : strerror(errno);
}
