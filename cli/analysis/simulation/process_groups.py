"""Starting a program so that it can be killed together with all that it starts."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes
    import shutil

    import win32api
    import win32con
    import win32job

    class ProcessGroup:
        """A job object. Windows kills what is in it when this process ends, however that comes about."""

        def __init__(self, command: list[str]) -> None:
            self._job: int = win32job.CreateJobObject(None, "")  # type: ignore[func-returns-value, assignment]
            limits = win32job.QueryInformationJobObject(self._job, win32job.JobObjectExtendedLimitInformation)
            limits["BasicLimitInformation"]["LimitFlags"] |= win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            win32job.SetInformationJobObject(self._job, win32job.JobObjectExtendedLimitInformation, limits)
            self.leader = subprocess.Popen(
                [shutil.which(command[0]) or command[0], *command[1:]],  # Popen itself finds no .cmd or .bat
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Suspended, so that it starts nothing before it is in the job.
                creationflags=subprocess.CREATE_NEW_PROCESS_GROUP | win32con.CREATE_SUSPENDED,
            )
            process = win32api.OpenProcess(win32con.PROCESS_ALL_ACCESS, False, self.leader.pid)
            win32job.AssignProcessToJobObject(self._job, process)
            ctypes.windll.ntdll.NtResumeProcess(ctypes.c_void_p(int(process)))

        def kill(self) -> None:
            win32job.TerminateJobObject(self._job, 1)

else:

    class ProcessGroup:
        def __init__(self, command: list[str]) -> None:
            self.leader = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )

        def kill(self) -> None:
            with suppress(OSError):
                os.killpg(self.leader.pid, signal.SIGKILL)
