#include "common/child/child.h"

#include "common/child/watchdog.h"

#include "common/cli.h"
#include "common/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHUNK = 64 * 1024, OUTPUT_LIMIT = OUTPUT_LIMIT_MIB << 20 };
enum { NS_PER_MS = 1000000, NS_PER_SECOND = 1000000000 };

/* The first three are the command's standard streams. */
enum channel { INPUT, OUTPUT, ERRORS, LINK, CHANNELS };

struct child {
    int ours[CHANNELS], theirs[CHANNELS]; /* the two ends of each, or -1 */
    pid_t keeper;
    size_t printed;
    struct outcome outcome; /* its fate is FATE_TIMED_OUT until another is known */
};

/* ---- Descriptors ---- */

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static void close_ends(int ends[CHANNELS])
{
    for (int i = 0; i < CHANNELS; i++)
        close_end(&ends[i]);
}

/* Makes it close-on-exec, and moves it clear of a standard stream that happens to be closed. */
static int made_private(int end)
{
    int moved = fcntl(end, F_DUPFD_CLOEXEC, STANDARD_STREAMS);
    close(end);
    return moved;
}

static bool open_channel(enum channel channel, int *reader, int *writer)
{
    int ends[2];
    if ((channel == LINK ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0)
        return false;
    *reader = made_private(ends[0]);
    *writer = made_private(ends[1]);
    return *reader >= 0 && *writer >= 0;
}

/* ---- Interruptions ---- */

static const int interruptions[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
static volatile sig_atomic_t interruption;

/* A byte in this pipe ends poll(), even if the signal came just before the call. */
static int bell_reader, bell_writer;

static void note_interruption(int number)
{
    int saved = errno;
    if (!interruption && write(bell_writer, "", 1) == 1)
        interruption = number;
    errno = saved;
}

bool child_catch_interruptions(void)
{
    if (!open_channel(OUTPUT, &bell_reader, &bell_writer))
        return false;
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        struct sigaction old;
        sigaction(interruptions[i], NULL, &old);
        if (old.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(interruptions[i], &(struct sigaction){.sa_handler = note_interruption}, NULL);
    }
    return true;
}

void child_obey_interruption(void)
{
    if (!interruption)
        return;
    signal(interruption, SIG_DFL);
    raise(interruption);
}

/* ---- Output ---- */

static void add_byte(struct excerpt *line, char byte)
{
    static const char blanks[] = " \t\v\f", byte_order_mark[] = "\xEF\xBB\xBF";
    if (byte == '\n' || byte == '\r') {
        line->ended = line->length > 0;
        return;
    }
    if ((line->length == 0 || line->ended) && memchr(blanks, byte, sizeof blanks - 1))
        return;
    if (line->ended)
        *line = (struct excerpt){0};
    if (line->length < EXCERPT_BYTES)
        line->text[line->length++] = byte;
    else
        line->cut = true;
    if (line->length == strlen(byte_order_mark) && strcmp(line->text, byte_order_mark) == 0)
        *line = (struct excerpt){0};
}

/* Reads what has arrived on OUTPUT or ERRORS, and returns how many bytes that was. */
static size_t take_text(struct child *child, enum channel channel)
{
    char bytes[CHUNK];
    ssize_t got = read(child->ours[channel], bytes, sizeof bytes);
    if (got == 0)
        close_end(&child->ours[channel]);
    if (got <= 0)
        return 0;
    struct excerpt *line = channel == OUTPUT ? &child->outcome.output : &child->outcome.complaint;
    for (ssize_t i = 0; i < got && !(channel == OUTPUT && line->ended); i++)
        add_byte(line, bytes[i]);
    if (channel == OUTPUT)
        child->printed += (size_t)got;
    return (size_t)got;
}

/* The limit is for a writer that the keeper could not kill. */
static void drain(struct child *child, enum channel channel)
{
    for (size_t total = 0, got = 1; got > 0 && total < OUTPUT_LIMIT; total += got)
        got = child->ours[channel] >= 0 ? take_text(child, channel) : 0;
}

/* ---- A run ---- */

static void settle(struct child *child, enum fate fate, int code)
{
    child->outcome.fate = fate;
    child->outcome.code = code;
}

static bool start(struct child *child, char **command, const char *line)
{
    /* The line waits in its pipe, so it is all one whether the command ever reads it. */
    if (!open_channel(INPUT, &child->theirs[INPUT], &child->ours[INPUT]) ||
        dprintf(child->ours[INPUT], "%s\n", line) < 0)
        return false;
    close_end(&child->ours[INPUT]);
    for (enum channel i = OUTPUT; i < CHANNELS; i++)
        if (!open_channel(i, &child->ours[i], &child->theirs[i]) ||
            fcntl(child->ours[i], F_SETFL, O_NONBLOCK) != 0)
            return false;
    child->keeper = fork();
    if (child->keeper == 0) {
        close_ends(child->ours);
        keeper_run(command, child->theirs, child->theirs[LINK]);
    }
    return child->keeper > 0;
}

static void take_ending(struct child *child)
{
    struct ending ending;
    if (read(child->ours[LINK], &ending, sizeof ending) != sizeof ending)
        settle(child, FATE_CRASHED, SIGKILL); /* nothing else ends a keeper early */
    else if (ending.start_error)
        settle(child, FATE_NOT_STARTED, ending.start_error);
    else if (ending.signal)
        settle(child, FATE_CRASHED, ending.signal);
    else
        settle(child, FATE_EXITED, ending.status);
}

static void take_events(struct child *child, int wait_ms)
{
    bool running = child->outcome.fate == FATE_TIMED_OUT;
    struct pollfd events[] = {
        [INPUT] = {.fd = bell_reader, .events = POLLIN}, /* the input itself is closed by now */
        [OUTPUT] = {.fd = child->ours[OUTPUT], .events = POLLIN},
        [ERRORS] = {.fd = child->ours[ERRORS], .events = POLLIN},
        [LINK] = {.fd = running ? child->ours[LINK] : -1, .events = POLLIN},
    };
    poll(events, COUNT_OF(events), wait_ms);
    for (enum channel i = OUTPUT; i <= ERRORS; i++)
        if (events[i].revents)
            take_text(child, i);
    if (events[LINK].revents)
        take_ending(child);
    if (child->printed > OUTPUT_LIMIT)
        settle(child, FATE_FLOODED, 0);
    if (interruption)
        settle(child, FATE_INTERRUPTED, interruption);
}

static bool is_over(const struct child *child)
{
    /* A wrapper may exit before its output has come through a filter in the background. */
    if (child->outcome.fate == FATE_EXITED)
        return child->outcome.output.length > 0 || child->ours[OUTPUT] < 0;
    return child->outcome.fate != FATE_TIMED_OUT;
}

/* It looks once more after the deadline, in case it was this program that was held up. */
static void watch(struct child *child, double seconds)
{
    uint64_t deadline = system_now_ns() + (uint64_t)(seconds * NS_PER_SECOND);
    for (bool late = false; !late && !is_over(child);) {
        uint64_t now = system_now_ns();
        late = now >= deadline;
        take_events(child, late ? 0 : (int)((deadline - now) / NS_PER_MS) + 1);
    }
}

static void dismiss_keeper(struct child *child)
{
    close_end(&child->ours[LINK]);
    while (waitpid(child->keeper, NULL, 0) < 0 && errno == EINTR)
        continue;
}

struct outcome child_run(char **command, const char *line, double seconds)
{
    struct child child = {.outcome.fate = FATE_TIMED_OUT};
    for (int i = 0; i < CHANNELS; i++)
        child.ours[i] = child.theirs[i] = -1;
    if (!start(&child, command, line))
        settle(&child, FATE_NOT_STARTED, errno);
    close_ends(child.theirs);
    if (child.keeper > 0) {
        watch(&child, seconds);
        dismiss_keeper(&child);
        drain(&child, OUTPUT);
        drain(&child, ERRORS);
    }
    close_ends(child.ours);
    return child.outcome;
}
