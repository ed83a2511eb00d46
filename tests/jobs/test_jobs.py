import os
import subprocess
import sys
import time
from contextlib import closing, suppress
from multiprocessing import connection
from types import SimpleNamespace

import psutil
import pytest

from resonance_cave.jobs import TaskError, Worker
from tests.jobs import tasks
from tests.processes import python, tell, wait_until


@pytest.fixture(scope="module")
def worker():
    with closing(Worker(grace=60)) as worker:
        yield worker


def poll_until(worker, condition):
    wait_until(lambda: worker.poll() or condition())


def finish(worker, function, *args):
    job = worker.submit(function, *args)
    poll_until(worker, lambda: job.done)
    return job


def begin(worker, function):
    job = worker.submit(function)
    poll_until(worker, lambda: job.progress == 0.25)
    return job


def is_gone(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_jobs_finish_in_order_in_another_process(worker):
    jobs = [worker.submit(tasks.echo, number) for number in range(5)]
    assert worker.busy
    assert (jobs[0].done, jobs[0].result, jobs[0].progress) == (False, None, None)
    poll_until(worker, lambda: jobs[-1].done)
    assert [(job.result, job.error) for job in jobs] == [(number, None) for number in range(5)]
    assert not worker.busy
    assert finish(worker, tasks.process_id).result != os.getpid()


def test_values_larger_than_a_pipe_pass(worker):
    assert len(finish(worker, tasks.echo, bytes(5_000_000)).result) == 5_000_000


@pytest.mark.parametrize(
    ("function", "message"), [(tasks.fail, "no such cave"), (tasks.unpicklable, "lambda")]
)
def test_a_failure_is_an_error_and_the_process_stays(worker, function, message):
    pid = finish(worker, tasks.process_id).result
    job = finish(worker, function)
    assert job.result is None
    assert message in str(job.error)
    assert finish(worker, tasks.process_id).result == pid


def test_a_refusal_reaches_the_screen_in_its_own_words(worker):
    error = finish(worker, tasks.refuse).error
    assert (type(error), str(error)) == (TaskError, "There is no such file.")


def test_cancelling_keeps_the_process_and_drops_the_answers(worker):
    pid = finish(worker, tasks.process_id).result
    running = begin(worker, tasks.search)
    waiting = worker.submit(tasks.die)
    running.cancel()
    waiting.cancel()
    assert finish(worker, tasks.process_id).result == pid
    quick = worker.submit(tasks.echo, 1)
    quick.cancel()
    assert finish(worker, tasks.echo, 2).result == 2
    for job in (running, waiting, quick):
        assert (job.done, job.result, job.error) == (False, None, None)


def test_a_job_that_will_not_stop_is_killed():
    with closing(Worker(grace=0.05)) as worker:
        pid = finish(worker, tasks.process_id).result
        begin(worker, tasks.hold_the_interpreter).cancel()
        assert finish(worker, tasks.process_id).result != pid
        wait_until(lambda: is_gone(pid))


def test_a_dead_process_is_an_error_and_is_replaced(worker):
    dying, following = worker.submit(tasks.die), worker.submit(tasks.echo, 1)
    poll_until(worker, lambda: following.done)
    assert "stopped unexpectedly" in str(dying.error)
    assert following.result == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs pipes that are file descriptors")
def test_a_death_is_noticed_even_if_its_pipe_stays_open(monkeypatch):
    """Windows keeps a copy of each pipe in the game until the new process has taken it over."""
    make_pipe, copies = connection.Pipe, []

    def pipe_with_a_copy(duplex):
        ends = make_pipe(duplex)
        copies.append(os.dup(ends[1].fileno()))
        return ends

    monkeypatch.setattr(connection, "Pipe", pipe_with_a_copy)
    with closing(Worker()) as worker:
        assert "stopped unexpectedly" in str(finish(worker, tasks.die).error)
    for copy in copies:
        os.close(copy)


def test_a_process_that_cannot_start_is_an_error(monkeypatch):
    def refuse(process):
        raise OSError("too many processes")

    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", refuse)
    with closing(Worker()) as worker:
        assert "too many processes" in str(finish(worker, tasks.echo, 1).error)


def test_an_idle_process_ends_and_another_starts():
    with closing(Worker(idle=0.05)) as worker:
        pid = finish(worker, tasks.process_id).result
        poll_until(worker, lambda: is_gone(pid))
        assert finish(worker, tasks.echo, 1).result == 1


def test_a_process_that_has_work_again_is_not_ended_as_idle(monkeypatch):
    with closing(Worker(idle=60)) as worker:
        finish(worker, tasks.echo, 1)
        job = worker.submit(tasks.search)
        an_hour_on = SimpleNamespace(monotonic=lambda: time.monotonic() + 3600)
        monkeypatch.setattr("resonance_cave.jobs.time", an_hour_on)
        poll_until(worker, lambda: job.progress or not worker.busy)
        assert worker.busy


def test_closing_ends_the_process_mid_search(worker):
    pid = finish(worker, tasks.process_id).result
    job = begin(worker, tasks.ignore_pulse)
    worker.close()
    assert job.cancelled
    assert not worker.busy
    assert is_gone(pid)


def test_a_background_worker_yields_the_processor():
    with closing(Worker(background=True)) as worker:
        priority = psutil.Process(finish(worker, tasks.process_id).result).nice()
    if sys.platform == "win32":
        assert priority == psutil.BELOW_NORMAL_PRIORITY_CLASS
    else:
        assert priority >= min(os.nice(0) + 10, 19)


GAME = """
    import time
    from resonance_cave.jobs import TaskError, Worker
    from tests.jobs import tasks

    worker = Worker()
    assert "multiprocessing" not in sys.modules
    out, sys.stdout, sys.stderr = sys.stdout, None, None  # As in a windowed executable.
    first, second = worker.submit(tasks.process_id), worker.submit(getattr(tasks, sys.argv[1]))
    while not (second.progress or second.done):
        worker.poll()
        time.sleep(0.005)
    print(first.result, file=out, flush=True)
    sys.stdin.readline()
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's death signal")


@pytest.mark.parametrize(
    "task", ["process_id", "ignore_pulse", pytest.param("hold_the_interpreter", marks=linux_only)]
)
def test_killing_the_game_leaves_no_process(task):
    with python(GAME, task) as game:
        pids = [int(game.stdout.readline())]
        pids += [child.pid for child in psutil.Process(game.pid).children(recursive=True)]
        assert not is_gone(pids[0])
        game.kill()
        wait_until(lambda: all(map(is_gone, pids)))


def test_leaving_without_closing_is_quiet_and_leaves_no_process():
    with python(GAME, "hold_the_interpreter", stderr=subprocess.PIPE) as game:
        pid = int(game.stdout.readline())
        tell(game)
        assert game.communicate(timeout=60) == ("", "")
        assert game.returncode == 0
        wait_until(lambda: is_gone(pid))


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_does_not_reach_the_worker_even_as_it_starts():
    code = """
        import os, signal, time
        from resonance_cave.jobs import TaskError, Worker
        from tests.jobs import tasks

        signal.signal(signal.SIGINT, lambda *_: None)
        worker = Worker()
        jobs = [worker.submit(tasks.echo, number) for number in range(5)]
        while worker.busy:
            os.killpg(0, signal.SIGINT)
            time.sleep(0.005)
            worker.poll()
        print([job.result for job in jobs])
    """
    with python(code, stderr=subprocess.PIPE, start_new_session=True) as game:
        assert game.communicate(timeout=60) == ("[0, 1, 2, 3, 4]\n", "")
