#include "common/child/watchdog.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The keeper moves its link here, where it is sure to fit in an fd_set. */
enum { LINK = STDIN_FILENO, SIGNAL_LIMIT = 128 };

static void send_ending(int link, struct ending ending)
{
    if (write(link, &ending, sizeof ending) < 0)
        return; /* the grader has stopped listening */
}

_Noreturn static void fail_to_start(int link)
{
    send_ending(link, (struct ending){.start_error = errno});
    _exit(EXIT_FAILURE);
}

/* ---- Starting ---- */

/* Ignored and blocked signals would be handed down through exec. */
static void restore_signals(void)
{
    for (int number = 1; number < SIGNAL_LIMIT; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

_Noreturn static void become_command(char **command, const int *streams, int link)
{
    setsid(); /* a group that can be killed as one, with no terminal to wait for */
    restore_signals();
    for (int i = 0; i < STANDARD_STREAMS; i++)
        if (dup2(streams[i], i) < 0)
            fail_to_start(link);
    execvp(command[0], command);
    fail_to_start(link);
}

/* Being called is enough to end pselect(). */
static void wake(int number)
{
    (void)number;
}

/* Puts the keeper out of reach of what ends the grader, and makes it the parent of orphans. */
static void stand_apart(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1UL, 0UL, 0UL, 0UL);
#endif
}

/* ---- Watching ---- */

/* Leaves the process unreaped, so that no other can take the number of its group. */
static bool report_if_ended(pid_t leader)
{
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)leader, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0)
        return false;
    send_ending(LINK, info.si_code == CLD_EXITED ? (struct ending){.status = info.si_status}
                                                 : (struct ending){.signal = info.si_status});
    return true;
}

static void watch_until_dismissed(pid_t leader)
{
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    for (bool reported = false;;) {
        reported = reported || report_if_ended(leader);
        fd_set link;
        FD_ZERO(&link);
        FD_SET(LINK, &link);
        if (pselect(LINK + 1, &link, NULL, NULL, NULL, &all_but_child) >= 0 || errno != EINTR)
            return;
    }
}

/* ---- Cleaning up ---- */

/* Says whether `pid` was a child, and is now gone. It touches no other process, because waitpid()
 * fails for those. */
static bool end_if_child(pid_t pid)
{
    pid_t reaped = waitpid(pid, NULL, WNOHANG);
    if (reaped == 0 && kill(pid, SIGKILL) == 0)
        reaped = waitpid(pid, NULL, 0);
    return reaped == pid;
}

/* Says whether there were any. Their own children then become the keeper's. */
static bool end_children(void)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return false;
    bool any = false;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        any |= pid > 0 && end_if_child(pid);
    }
    closedir(processes);
    return any;
}

static void clean_up(pid_t leader)
{
    kill(-leader, SIGKILL);
    end_if_child(leader);
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;)
        if (reaped == 0 && !end_children())
            return; /* what is left cannot be found, or is another user's */
}

void keeper_run(char **command, const int streams[STANDARD_STREAMS], int link)
{
    stand_apart();
    pid_t leader = dup2(link, LINK) < 0 ? -1 : fork();
    if (leader < 0)
        fail_to_start(link);
    if (leader == 0)
        become_command(command, streams, link);
    for (int i = 0; i < STANDARD_STREAMS; i++)
        close(streams[i]);
    watch_until_dismissed(leader);
    clean_up(leader);
    _exit(EXIT_SUCCESS);
}
