<?php
// Prints a file's tree, in the form that ../trees.py describes.

// The compiler writes a class's inner classes into its file, and the runtime has a file for each.
spl_autoload_register(fn($class) => require strtr($class, '\\', '/') . '.php');
// PHP only warns of an index that is out of range.
set_error_handler(fn($level, $message) => throw new ErrorException($message));

function show($value, $most) {
    if ($value === null) {
        echo "null\n";
    } elseif (is_string($value)) {
        echo 'x', strlen($value), ' ', bin2hex(substr($value, 0, 4096)), "\n";
    } elseif (is_array($value)) {
        echo '[', count($value), "\n";
        for ($at = 0; $at < count($value); $at += intdiv(count($value), $most) + 1) show($value[$at], $most);
    } elseif (!is_object($value)) {
        echo var_export(is_bool($value) ? (int) $value : $value, true), "\n";
    } elseif ($GLOBALS['seen']->contains($value)) {
        echo "seen\n";
    } else {
        showNode($value);
    }
}

function showNode($node) {
    $GLOBALS['seen']->attach($node);
    $row = $GLOBALS['types'][strtr(get_class($node), '\\', '.')];
    echo '{', $row[0], "\n";
    foreach (array_slice($row, 2) as $member) {
        try {
            $value = $node->$member();
        } catch (Throwable $error) {
            echo 'error ', $error->getMessage(), "\n";
            continue;
        }
        show($value, (int) $row[1]);
    }
}

$rows = array_map(fn($line) => explode(' ', $line), file($argv[1], FILE_IGNORE_NEW_LINES));
$types = array_column($rows, null, 0);
$seen = new SplObjectStorage();
ob_start();
showNode($rows[0][0]::fromFile($argv[2]));
