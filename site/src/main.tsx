import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { Shell } from "./shell/Shell";

const app = document.getElementById("app");
if (app) {
  app.replaceChildren();
  render(<Shell />, app);
}
