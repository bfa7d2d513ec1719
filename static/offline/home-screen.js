// Only an iPad or iPhone has `standalone`. There a tab's games are purged, and the Home Screen's are not.

if ("standalone" in navigator && !navigator.standalone) document.documentElement.classList.add("in-an-ios-tab");
