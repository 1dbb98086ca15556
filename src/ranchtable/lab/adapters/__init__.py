"""What lies behind `lab.pettingzoo` and `lab.openspiel`."""
