// Checks a map whenever it is saved, and lists its problems in View > Views and Toolbars > Issues.
// Double-click a problem to select its cell. The checker is the project's "Check" command.

const projectFolder = FileInfo.path(FileInfo.path(__filename));
// Tiled waits for the checker, so the solver gets little time here. The command gives it more.
const SOLVER_SECONDS = "2";

const hadProblems = {};
const marks = {};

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
    checker.exec(command.program, command.words.concat("--json", "--seconds", SOLVER_SECONDS));
    const answer = checker.readStdOut().split("\n").find(line => line.startsWith("{"));
    const complaint = checker.readStdErr();
    checker.close();
    if (!answer)
        throw new Error(complaint || command.program + " gave no answer");
    return JSON.parse(answer);
}

// The game crops an infinite map, and counts its cells from the corner of what is painted.
function paintedCorner(map, group, offsetX, offsetY) {
    const corner = { x: Infinity, y: Infinity };
    for (let index = 0; index < group.layerCount; index++) {
        const layer = group.layerAt(index);
        const x = offsetX + layer.offset.x;
        const y = offsetY + layer.offset.y;
        let found = corner;
        if (layer.visible && layer.isGroupLayer) {
            found = paintedCorner(map, layer, x, y);
        } else if (layer.visible && layer.isTileLayer) {
            const area = layer.region().boundingRect;
            if (area.width > 0)
                found = {
                    x: area.x + Math.round(x / map.tileWidth),
                    y: area.y + Math.round(y / map.tileHeight),
                };
        }
        corner.x = Math.min(corner.x, found.x);
        corner.y = Math.min(corner.y, found.y);
    }
    return corner;
}

function editorCell(map, cell) {
    const corner = map.infinite ? paintedCorner(map, map, 0, 0) : { x: 0, y: 0 };
    return isFinite(corner.x) ? [cell[0] + corner.x, cell[1] + corner.y] : null;
}

function jumpTo(mapFile, cell) {
    const map = tiled.open(mapFile);
    if (!map || !cell)
        return;
    map.selectedArea.set(Qt.rect(cell[0], cell[1], 1, 1));
    marks[mapFile] = cell;
    tiled.mapEditor.currentMapView.centerOn(
        (cell[0] + 0.5) * map.tileWidth, (cell[1] + 0.5) * map.tileHeight);
}

// Tiled paints only inside a selection, so ours must not outlive the repair.
function clearMark(map) {
    const cell = marks[map.fileName];
    delete marks[map.fileName];
    if (!cell)
        return;
    const area = map.selectedArea.boundingRect;
    if (area.x === cell[0] && area.y === cell[1] && area.width === 1 && area.height === 1)
        map.selectedArea.set(Qt.rect(0, 0, 0, 0));
}

function checkMap(map) {
    if (!map.isTileMap || !map.fileName.startsWith(projectFolder + "/"))
        return;
    const mapFile = map.fileName;
    // A script cannot remove entries from the list, so each says which save it is about.
    const label = Qt.formatTime(new Date(), "hh:mm:ss") + "  " + FileInfo.fileName(mapFile);
    let problems;
    try {
        const answer = runChecker(mapFile);
        problems = answer.error ? [{ severity: "error", message: answer.error }] : answer.problems;
    } catch (error) {
        tiled.warn(label + ": The map was not checked: " + error.message, () => {});
        return;
    }
    const listed = problems.filter(problem => problem.severity !== "note");
    for (const problem of listed) {
        const cell = problem.cell ? editorCell(map, problem.cell) : null;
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

tiled.assetAboutToBeSaved.connect(clearMark);
tiled.assetSaved.connect(checkMap);
