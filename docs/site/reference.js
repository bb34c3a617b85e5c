// Changes to typedoc's model of the packages, before any page is written.
import { Comment, ReflectionGroup, ReflectionKind } from "typedoc";

/** A package's main entry is the package itself, so its exports go on the package's own page. */
export function mergeMainEntries(project) {
  for (const library of project.children) {
    const main = library.getChildByName(["index"]);
    if (main?.kind !== ReflectionKind.Module) continue;
    const subpaths = new ReflectionGroup("Subpaths", library);
    subpaths.children = library.children.filter((module) => module !== main);
    const { groups } = main;
    project.mergeReflections(main, library);
    library.groups = [...groups, subpaths];
  }
}

/** A comment may link to its game's error class, though its file doesn't import it. */
export function linkErrorClasses(project) {
  const classes = project.getReflectionsByKind(ReflectionKind.Class);
  for (const { comment } of Object.values(project.reflections)) {
    for (const part of comment?.getTags("@throws").flatMap(({ content }) => content) ?? []) {
      if (part.kind === "inline-tag")
        part.target ??= classes.find(({ name }) => name === part.text);
    }
  }
}

/** The menu groups the guides by game, but lists a module's exports without a level for their kind. */
export function flattenMenu(project) {
  const isModule = ({ kind }) => kind === ReflectionKind.Module;
  project.groups.at(-1).title = "Reference";
  for (const module of project.getReflectionsByKind(ReflectionKind.Module)) {
    (module.comment ??= new Comment()).modifierTags.add("@hideGroups");
    module.childrenIncludingDocuments.sort((a, b) => isModule(b) - isModule(a));
  }
}
