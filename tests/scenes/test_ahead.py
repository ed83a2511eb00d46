from resonance_cave.jobs import Job, TaskError
from resonance_cave.scenes.ahead import Ahead


def test_a_thing_is_ordered_once_unless_making_it_failed():
    jobs = []

    def order(_worker, _kind):
        jobs.append(Job())
        return jobs[-1]

    ahead = Ahead(order, "patient", "urgent")
    ahead.prepare("easy")
    ahead.prepare("easy")
    assert len(jobs) == 1
    jobs[0].done, jobs[0].error = True, TaskError("The worker died.")
    ahead.prepare("easy")
    jobs[-1].done, jobs[-1].result = True, "a cave"
    assert len(jobs) == 2
    assert ahead.take_if_ready("easy") == "a cave"
