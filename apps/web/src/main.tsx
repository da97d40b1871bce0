import "virtual:display-font.css";
import "./ui/tokens.css";
import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./hall/app/app.tsx";
import { enableSound, followTheme } from "./ui/index.ts";

followTheme();
for (const type of ["click", "keydown"]) addEventListener(type, enableSound);

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
