// Checks a map whenever it is saved, and lists its problems in View > Views and Toolbars > Issues.
// Double-click a problem to centre on its cell. The checker is the project's "Check" command.

const projectFolder = FileInfo.path(FileInfo.path(__filename));
// Tiled waits for the checker, so the solver gets little time here. The command gives it more.
const SOLVER_SECONDS = "2";

const hadProblems = {};

function checkCommand(mapFile) {
    const file = new TextFile(projectFolder + "/resonance-cave.tiled-project", TextFile.ReadOnly);
    const project = JSON.parse(file.readAll());
    file.close();
    const command = project.commands.find(entry => entry.name === "Check");
    if (!command)
        throw new Error('the project has no command named "Check"');
    const values = { "%mapfile": mapFile, "%projectpath": projectFolder };
    const expand = word => word.replace(/"/g, "").replace(/%mapfile|%projectpath/g, key => values[key]);
    const words = command.arguments.match(/(?:"[^"]*"|\S)+/g) || [];
    return { program: expand(command.command.trim()), words: words.map(expand) };
}

function runChecker(mapFile) {
    const command = checkCommand(mapFile);
    const checker = new Process();
    const words = command.words.concat("--json", "--seconds", SOLVER_SECONDS);
    const throwOnError = false;  // a faulty map makes the checker exit with 1
    checker.exec(command.program, words, throwOnError);
    const answer = checker.readStdOut().split("\n").find(line => line.startsWith("{"));
    const complaint = checker.readStdErr();
    checker.close();
    if (!answer)
        throw new Error(complaint || command.program + " gave no answer");
    return JSON.parse(answer);
}

// The cell is not selected, because Tiled would then refuse to paint anywhere else.
function jumpTo(mapFile, cell) {
    const map = tiled.open(mapFile);
    if (!map || !cell)
        return;
    tiled.mapEditor.currentMapView.centerOn(
        (cell[0] + 0.5) * map.tileWidth, (cell[1] + 0.5) * map.tileHeight);
}

function checkMap(map) {
    if (!map.isTileMap || !map.fileName.startsWith(projectFolder + "/"))
        return;
    const mapFile = map.fileName;
    // A script cannot remove entries from the list, so each says which save it is about.
    const label = new Date().toTimeString().slice(0, 8) + "  " + FileInfo.fileName(mapFile);
    let answer;
    try {
        answer = runChecker(mapFile);
    } catch (error) {
        tiled.warn(label + ": The map was not checked: " + error.message, () => {});
        return;
    }
    const problems = answer.error ? [{ severity: "error", message: answer.error }] : answer.problems;
    const listed = problems.filter(problem => problem.severity !== "note");
    for (const problem of listed) {
        // The game crops an infinite map, and counts its cells from the corner of what is painted.
        const cell = problem.cell && problem.cell.map((value, axis) => value + answer.origin[axis]);
        const text = label + (cell ? " [" + cell.join(", ") + "]" : "") + ": " + problem.message;
        if (problem.severity === "error")
            tiled.error(text, () => jumpTo(mapFile, cell));
        else
            tiled.warn(text, () => jumpTo(mapFile, cell));
    }
    if (listed.length === 0 && hadProblems[mapFile])
        tiled.warn(label + ": No problems are left. Clear this list.", () => {});
    else if (listed.length === 0)
        tiled.log(label + ": No problems.");
    hadProblems[mapFile] = listed.length > 0;
}

tiled.assetSaved.connect(checkMap);
