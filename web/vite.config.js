// One build for both hosts. Python serves what it writes, under a folder named by its content.

import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "../src/cluejr/page",
    emptyOutDir: true,
    target: ["safari16.4", "chrome111", "firefox121"],
    // Every script lies in one folder, so that any of them can find the others and the art.
    assetsDir: "",
    // The Content-Security-Policy allows no font from a `data:` address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { main: "src/main.tsx", "service-worker": "src/host/site/service-worker.ts" },
      checks: { pluginTimings: false },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "[name].js",
        assetFileNames: ({ names }) =>
          names.includes("main.css") ? "main.css" : "[name]-[hash][extname]",
      },
    },
  },
  // Node.js 20 has a WebSocket only when asked.
  test: { execArgv: ["--experimental-websocket"] },
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "worker.js" } } },
});
