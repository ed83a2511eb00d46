"""For `--self-test`: makes a puzzle in the worker and wins it, through real events."""

from resonance_cave.scenes.corral.home import Home
from resonance_cave.scenes.corral.play.screen import Play
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.robot import Robot
from resonance_cave.shell.dialog import Dialog
from resonance_cave.tasks import corral as tasks


def self_test(robot: Robot) -> None:
    """Begins and ends on the title screen. Raises RuntimeError or TimeoutError with the reason."""
    game, title = robot.game, robot.game.scene
    robot.click_on(Place.CAVE_PUZZLE)
    robot.click_on("new-puzzle")
    home = game.scene
    robot.run_until(lambda: not (isinstance(home, Home) and home.wait.busy))
    robot.run_until(lambda: isinstance(game.scene, Home | Play | Dialog))
    play = game.scene
    if not isinstance(play, Play):
        robot.run_for(0.1)
        reason = play.body if isinstance(play, Dialog) else game.toasts.shown
        raise RuntimeError(f"no puzzle was made: {reason}")
    job = game.worker.submit(tasks.study, play.puzzle, False)
    robot.run_until(lambda: job.done)
    if job.result is None or len(job.result.solution.answers) != 1:
        raise RuntimeError(f"the new puzzle has no single answer: {job.error or play.situation()}")
    for cell in job.result.solution.answers[0]:
        robot.click(play.board.square(cell).center)
    if play.celebration is None:
        raise RuntimeError(f"marking the answer did not win:\n{play.situation()}")
    robot.run_for(0.5)
    game.pop_to(title)
