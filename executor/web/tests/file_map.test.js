import assert from "node:assert/strict";
import { test } from "node:test";
import { FileMap } from "../page/file_map.js";

test("a folder is listed for as long as it has a file, however often that is written", () => {
  const files = new FileMap();
  for (const path of ["/a/b/one", "/a/b/two", "/a/b/one", "/a/bc"]) files.set(path, {});
  assert.deepEqual(files.namesIn("/a"), ["b", "bc"]);
  assert.deepEqual(files.namesIn("/a/b"), ["one", "two"]);
  for (const path of ["/a/b/one", "/a/b/one"]) files.delete(path);
  assert.deepEqual(files.namesIn("/a"), ["b", "bc"]);
  files.delete("/a/b/two");
  assert.deepEqual(files.namesIn("/a"), ["bc"]);
  assert.deepEqual(files.namesIn("/a/b"), []);
});
