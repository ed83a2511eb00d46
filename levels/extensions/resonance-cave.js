// Checks a map whenever it is saved, and lists its problems in View > Views and Toolbars > Issues.
// Double-click a problem to centre on its cell. Adds New cave, New pack and Pack this folder to
// the File menu.
// The game is started as the project's "Check" command starts it.

const projectFolder = FileInfo.path(FileInfo.path(__filename));
// Tiled waits for the checker, so the solver gets little time here. The command gives it more.
const SOLVER_SECONDS = "2";

const TILESET = "../assets/tiles/cave.tsx";
const WALL = 1, EXIT = 5, MINER = 6;

const hadProblems = {};
// Tiled ends a process as soon as no script holds it.
const packings = [];

function gameCommand() {
    const file = new TextFile(projectFolder + "/resonance-cave.tiled-project", TextFile.ReadOnly);
    const project = JSON.parse(file.readAll());
    file.close();
    const command = project.commands.find(entry => entry.name === "Check");
    if (!command)
        throw new Error('the project has no command named "Check"');
    const expand = word => word.replace(/"/g, "").replace(/%projectpath/g, () => projectFolder);
    const words = command.arguments.match(/(?:"[^"]*"|\S)+/g) || [];
    return { program: expand(command.command.trim()), words: words.slice(0, words.indexOf("check")).map(expand) };
}

function runGame(order) {
    const command = gameCommand();
    const game = new Process();
    const words = command.words.concat(order, "--json");
    game.start(command.program, words);
    game.waitForFinished(-1);
    const answer = game.readStdOut().split("\n").find(line => line.startsWith("{"));
    const complaint = game.readStdErr();
    // Left open: Tiled 1.8 closes it on collection, and a second close aborts whatever script is running.
    if (!answer)
        throw new Error(complaint || command.program + " gave no answer. If the game has moved, start it once.");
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
        answer = runGame(["check", mapFile, "--seconds", SOLVER_SECONDS]);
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
    if (listed.some(problem => (problem.code || "").startsWith("broken_")))
        tiled.warn(label + ": To watch the shortcut, press F5, and then F7 in the game.", () => {});
    if (listed.length === 0 && hadProblems[mapFile])
        tiled.warn(label + ": No problems are left. Clear this list.", () => {});
    else if (listed.length === 0)
        tiled.log(label + ": No problems.");
    hadProblems[mapFile] = listed.length > 0;
}

function writeFile(path, text) {
    const file = new BinaryFile(path, BinaryFile.WriteOnly);
    // A TextFile would use the system's encoding, which need not be UTF-8.
    const bytes = unescape(encodeURIComponent(text)).split("").map(letter => letter.charCodeAt(0));
    file.write(new Uint8Array(bytes).buffer);
    file.commit();
}

function blankCave(title) {
    const width = 13, height = 9;
    const layer = (id, name, tileAt) => {
        const row = y => Array.from({ length: width }, (_, x) => tileAt(x, y)).join(",");
        const rows = Array.from({ length: height }, (_, y) => row(y)).join(",\n");
        return ` <layer id="${id}" name="${name}" width="${width}" height="${height}">\n` +
            `  <data encoding="csv">\n${rows}\n</data>\n </layer>\n`;
    };
    const onEdge = (x, y) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
    const onFloor = (tile, column) => (x, y) => (x === column && y === height - 2 ? tile : 0);
    // By its id, an update of the pack knows this level even when its cave and name have changed.
    const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
    const texts = { goal: "", hint1: "", hint2: "", hint3: "", id: id, title: title };
    const escaped = text => text.replace(/[&<>"]/g, letter => `&#${letter.charCodeAt(0)};`);
    const property = name => `  <property name="${name}" value="${escaped(texts[name])}"/>\n`;
    return '<?xml version="1.0" encoding="UTF-8"?>\n' +
        `<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${width}" ` +
        `height="${height}" tilewidth="64" tileheight="64" infinite="0" backgroundcolor="#1e2638" ` +
        'nextlayerid="4" nextobjectid="1">\n' +
        ` <properties>\n${Object.keys(texts).map(property).join("")} </properties>\n` +
        ` <tileset firstgid="1" source="${TILESET}"/>\n` +
        layer(1, "ground", (x, y) => (onEdge(x, y) ? WALL : onFloor(EXIT, width - 3)(x, y))) +
        layer(2, "things", onFloor(MINER, 2)) +
        ' <objectgroup id="3" name="claims"/>\n' +
        "</map>\n";
}

function fileName(title) {
    return title.replace(/^\.+|[<>:"/\\|?*]/g, "_");
}

function newCave() {
    const title = tiled.prompt("Its name. A pack is played in the order of these names.", "", "New cave").trim();
    if (!title)
        return;
    const path = projectFolder + "/" + fileName(title) + ".tmx";
    if (File.exists(path))
        return tiled.alert(FileInfo.fileName(path) + " exists already. Choose another name.", "New cave");
    writeFile(path, blankCave(title.replace(/^\d+[ ._-]+/, "")));
    tiled.open(path);
}

function askTitle(suggestion, heading) {
    return tiled.prompt("The pack's title:", suggestion, heading).trim();
}

function describePack(folder, title, heading) {
    const author = tiled.prompt("Your name, as players should see it:", "", heading);
    writeFile(folder + "/pack.toml", `format = 1\ntitle = ${JSON.stringify(title)}\nauthor = ${JSON.stringify(author)}\n` +
        'description = ""\n# With open_at_once = 1, each level waits for the one before.\nopen_at_once = 0\n');
}

// A pack is a project of its own, beside this one, so that it never passes for a version of this.
function newPack() {
    const title = askTitle("", "New pack");
    if (!title)
        return;
    const folder = FileInfo.path(projectFolder) + "/" + fileName(title);
    if (File.exists(folder))
        return tiled.alert(folder + " exists already. Choose another title.", "New pack");
    let message;
    try {
        const answer = runGame(["new", folder]);
        if (!answer.error)
            describePack(folder, title, "New pack");
        message = answer.error || `The new pack is ready. Open its project from the File menu:\n\n${answer.project}`;
    } catch (error) {
        message = "No pack was made: " + error.message;
    }
    tiled.alert(message, "New pack");
}

function packFolder() {
    if (tiled.openAssets.some(asset => asset.modified))
        tiled.trigger("SaveAll");
    if (!File.exists(projectFolder + "/pack.toml")) {
        const title = askTitle(FileInfo.fileName(projectFolder), "Pack this folder");
        if (title)
            describePack(projectFolder, title, "Pack this folder");
    }
    // Tiled stands still while a script waits, so the game's own window shows how the packing goes.
    try {
        const command = gameCommand(), game = new Process();
        if (!game.start(command.program, command.words.concat("pack", projectFolder, "--window")))
            throw new Error(command.program + " would not start. If the game has moved, start it once.");
        packings.push(game);
    } catch (error) {
        tiled.alert("Nothing was packed: " + error.message, "Pack this folder");
    }
}

function addAction(id, text, shortcut, callback) {
    const action = tiled.registerAction(id, callback);
    action.text = text;
    action.shortcut = shortcut;
    tiled.extendMenu("File", [{ action: id, before: "Open" }]);
}

addAction("NewCave", "New cave...", "F7", newCave);
addAction("NewPack", "New pack...", "Shift+F7", newPack);
addAction("PackThisFolder", "Pack this folder...", "F8", packFolder);
tiled.assetSaved.connect(checkMap);
