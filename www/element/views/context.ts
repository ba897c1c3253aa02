import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Figure } from "../model/figure.js";

export const FigureContext = createContext<Figure | undefined>(undefined);

/** A view renders again when anything changes that it read from the figure. */
export const useFigure = (): Figure => useContext(FigureContext) as Figure;
