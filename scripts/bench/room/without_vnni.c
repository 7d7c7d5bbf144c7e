/* Hides AVX-512 and VNNI from a process, so that its libraries take the plain AVX2 path.
 * It needs Linux with the processor flag cpuid_fault:
 *     cc -shared -fPIC -o without_vnni.so without_vnni.c
 *     LD_PRELOAD=$PWD/without_vnni.so python -m scripts.bench.hearing ...
 */
#define _GNU_SOURCE
#include <asm/prctl.h>
#include <cpuid.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static long trap_cpuid(int on) { return syscall(SYS_arch_prctl, ARCH_SET_CPUID, !on); }

static void answer(int number, siginfo_t *info, void *context) {
  greg_t *r = ((ucontext_t *)context)->uc_mcontext.gregs;
  if (*(unsigned short *)r[REG_RIP] != 0xa20f) { /* not CPUID, so a real fault */
    signal(SIGSEGV, SIG_DFL);
    return;
  }
  unsigned leaf = r[REG_RAX], part = r[REG_RCX], a, b, c, d;
  trap_cpuid(0);
  __cpuid_count(leaf, part, a, b, c, d);
  trap_cpuid(1);
  if (leaf == 7 && part == 0) b &= ~0xdc230000, c &= ~0x5842, d &= ~0x3c0010c;
  if (leaf == 7 && part == 1) a = d = 0;
  r[REG_RAX] = a, r[REG_RBX] = b, r[REG_RCX] = c, r[REG_RDX] = d, r[REG_RIP] += 2;
}

__attribute__((constructor)) static void start(void) {
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = answer, .sa_flags = SA_SIGINFO}, NULL);
  if (trap_cpuid(1)) perror("This system cannot trap CPUID"), exit(1);
}
